"""Which runs make up a cohort's score, and the paper's checks on them (Appx. C.2)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from spire_mcp.records import bank
from spire_mcp.records.cohorts.arms import Arm
from spire_mcp.records.cohorts.cohort import Manifest
from spire_mcp.records.settings import REMIX_VERSION
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun, Setup

EMPTY_BANK = bank.digest({})
_OF_THE_GAME = ("remix", "remix_version", "character", "ascension", "ladder", "suite", "start")


@dataclass
class ScoredCohort:
    name: str  # unique among those read together
    setup: Setup
    manifest: Manifest | None = None
    runs: list[ScoredRun] = field(default_factory=list)  # those that count, in the order of play
    unfinished: list[ScoredRun] = field(default_factory=list)
    superseded: list[ScoredRun] = field(default_factory=list)
    other_runs: int = 0  # runs in its folder that were played under other settings
    control: "ScoredCohort | None" = None  # the same player on the same seeds, with no memory
    expert: "ScoredCohort | None" = None  # the expert on the same remix
    arms: list[Arm] = field(default_factory=list)  # in the sweeps that played it, the latest first
    variant: str = ""  # the settings that tell it from the player's other cohorts read with it

    @property
    def label(self) -> str | None:
        return self.arms[0].label if self.arms else None

    @property
    def title(self) -> str:
        return f"{self.name} ({self.label})" if self.label else self.name

    @property
    def all_runs(self) -> list[ScoredRun]:
        return [*self.runs, *self.unfinished, *self.superseded]

    @property
    def seeds(self) -> set[str]:
        return {run.seed for run in self.runs}

    @property
    def has_one_seed(self) -> bool:
        """A seed that the game does not tell counts as one of its own."""
        return len({run.seed or run.path for run in self.runs}) == 1

    @property
    def planned(self) -> int:
        known = len(self.runs) + len(self.unfinished)
        return max(known, self.manifest.planned if self.manifest else 0)

    @property
    def harness_failures(self) -> int:
        return sum(run.outcome == "failed" for run in self.unfinished)

    @property
    def trials(self) -> list[list[ScoredRun]]:
        return [list(runs) for _, runs in groupby(self.runs, lambda run: run.key.trial)]

    def checks(self) -> dict[str, str | None]:
        """Each check's name, and what is wrong if it fails."""
        if self.setup.game == HUMAN:
            return {}
        missing, again = self.planned - len(self.runs), len(self.superseded)
        return {
            "one_configuration": self._mixture(),
            "finished_runs": f"{missing} of {self.planned} runs are unfinished"
            if missing
            else None,
            "one_run_per_seed": (
                f"a seed was played again, so {counted(again, 'run')} left out" if again else None
            ),
            "memory_chain": self._broken_link() if self.setup.chained else None,
        }

    @property
    def models(self) -> list[str]:
        """The model versions that answered, the most frequent first."""
        calls: Counter[str] = Counter()
        for run in (*self.runs, *self.unfinished):
            calls.update(run.spend.models if run.spend else ())
        return [model for model, _ in calls.most_common() if model]

    @property
    def efforts(self) -> list[str]:
        spends = (run.spend for run in (*self.runs, *self.unfinished) if run.spend)
        return sorted({effort for spend in spends for effort, _ in spend.efforts if effort})

    def mixed_models(self) -> str | None:
        """A host or an agent may give side jobs to a second model, so only its main one counts."""
        if self.setup.by_reference_client:
            versions = set(self.models)
        else:
            spends = (run.spend for run in self.runs if run.spend)
            versions = {model for spend in spends for model, _ in spend.models.most_common(1)}
        if len(versions) > 1:
            return f"more than one model version answered: {', '.join(sorted(versions))}"
        return None

    def _mixture(self) -> str | None:
        if self.other_runs:
            return f"its folder also holds {counted(self.other_runs, 'run')} with other settings"
        if self.setup.by_reference_client and len(self.efforts) > 1:
            return f"more than one effort was sent: {', '.join(self.efforts)}"
        return self.mixed_models()

    def _broken_link(self) -> str | None:
        for trial in self.trials:
            left, source = EMPTY_BANK, "an empty bank"
            for run in trial:
                if run.bank_before != left:
                    return f"the memory chain is broken: {run.key} did not start from {source}"
                left, source = run.bank_after, f"the bank that {run.key} left"
        return None


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def cohorts_of(
    runs: Iterable[ScoredRun], stored_in: Callable[[Path], tuple[Manifest | None, list[Arm]]]
) -> list[ScoredCohort]:
    groups: dict[Setup, list[ScoredRun]] = defaultdict(list)
    for run in runs:
        groups[run.setup].append(run)
    in_folder = Counter(s.folder for s, group in groups.items() if s.game != HUMAN for _ in group)
    names: Counter[str] = Counter()
    cohorts = []
    for setup in sorted(groups, key=lambda s: (s.game == HUMAN, s.name, s.folder, -len(groups[s]))):
        group = sorted(groups[setup], key=lambda run: (run.key, run.started))
        names[setup.name] += 1
        twin = names[setup.name]
        cohort = ScoredCohort(setup.name if twin == 1 else f"{setup.name} ({twin})", setup)
        if setup.game == HUMAN:
            cohort.runs = group
        else:
            manifest, arms = stored_in(setup.folder)
            if manifest and manifest.name == setup.name:
                cohort.manifest, cohort.arms = manifest, arms
            cohort.other_runs = in_folder[setup.folder] - len(group)
            for _, trial in groupby(group, lambda run: run.key.trial):
                _select(cohort, list(trial))
        cohorts.append(cohort)
    _find_controls(cohorts)
    _find_experts(cohorts)
    for cohort, variant in zip(cohorts, variants(cohorts), strict=True):
        cohort.variant = variant
    return cohorts


def distinguishing(settings: Sequence[Mapping[str, object]]) -> list[str]:
    """For each, its values of the settings that are not the same in all, as in `effort=low`."""
    names = dict.fromkeys(name for each in settings for name in each)
    varied = [name for name in names if len({repr(each.get(name)) for each in settings}) > 1]
    return [
        ", ".join(f"{name}={each[name]}" for name in varied if each.get(name) not in (None, "", {}))
        for each in settings
    ]


def variants(cohorts: Sequence[ScoredCohort]) -> list[str]:
    """For each, the settings that tell it from its player's other cohorts on the same scale."""

    def described(cohort: ScoredCohort) -> dict[str, object]:
        setup = cohort.setup
        own = {k: v for k, v in setup.settings.items() if k not in ("seed_nonce", "minted")}
        if own.get("remix_version") == REMIX_VERSION:
            del own["remix_version"]
        return own | {"rules": setup.rules, "harness": setup.harness}

    alike: dict[tuple[object, ...], list[int]] = defaultdict(list)
    for at, setup in enumerate(cohort.setup for cohort in cohorts):
        if setup.game != HUMAN:
            alike[setup.player, setup.has_floors, setup.title, setup.suite].append(at)
    found: dict[int, str] = {}
    for own in alike.values():
        found.update(zip(own, distinguishing([described(cohorts[at]) for at in own]), strict=True))
    return [found.get(at, "") for at in range(len(cohorts))]


def _find_controls(cohorts: Sequence[ScoredCohort]) -> None:
    def design(cohort: ScoredCohort) -> str:
        """What a control shares with its cohort: all but the memory method and the trials."""
        setup = cohort.setup
        settings = setup.settings | {"memory": None, "trials": None}
        seeds = sorted({(run.key.episode, run.chosen_seed) for run in cohort.runs})
        return repr((setup.rules, setup.harness, settings, seeds))

    controls = {design(c): c for c in cohorts if c.setup.settings.get("memory") == "none"}
    for cohort in cohorts if controls else ():
        if cohort.setup.chained:
            cohort.control = controls.get(design(cohort))


def _find_experts(cohorts: Sequence[ScoredCohort]) -> None:
    """Of several cohorts of the expert, the one that shares the most seeds is taken."""

    def game(cohort: ScoredCohort) -> str:
        settings = cohort.setup.settings
        return repr([cohort.setup.rules, *map(settings.get, _OF_THE_GAME)])

    remixed = [it for it in cohorts if it.setup.settings.get("remix") and not it.setup.suite]
    experts = defaultdict(list)
    for cohort in remixed:
        if cohort.setup.settings.get("policy") == "expert" and cohort.runs:
            experts[game(cohort)].append(cohort)
    for cohort in remixed:
        if cohort.setup.settings.get("policy") != "expert":
            cohort.expert = max(
                experts[game(cohort)],
                key=lambda expert: (len(expert.seeds & cohort.seeds), len(expert.runs)),
                default=None,
            )


def _select(cohort: ScoredCohort, trial: Sequence[ScoredRun]) -> None:
    """Keep each seed's latest finished run, unless an earlier one is the link in the chain."""
    repeats_seed = bool(cohort.setup.settings.get("episodes"))
    plays: dict[object, list[ScoredRun]] = defaultdict(list)
    for run in trial:
        if run.chosen_seed:
            plays[run.key.episode if repeats_seed else run.seed].append(run)
        else:  # It is no other run's second try.
            plays[run.key].append(run)
    kept: list[ScoredRun] = []
    for tries in reversed(plays.values()):
        tries.sort(key=lambda run: (run.started, run.key))
        ended = [run for run in tries if run.ended]
        links = [run for run in ended if kept and run.bank_after == kept[-1].bank_before]
        chosen = (links or ended or tries)[-1]
        (kept if chosen.ended else cohort.unfinished).append(chosen)
        cohort.superseded += (run for run in tries if run is not chosen)
    cohort.runs += sorted(kept, key=lambda run: run.key)
    cohort.unfinished.sort(key=lambda run: run.key)
