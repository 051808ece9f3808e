"""A contract for import-linter, whose own check of cycles looks at folders rather than modules."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output


class NoCycles(Contract):
    """No module leads back to itself. Imports in functions and for type checking count too."""

    allowed_in = fields.StringField()
    except_in = fields.StringField()  # a part of `allowed_in`

    def check(self, graph, verbose):
        imports = {
            module: graph.find_modules_directly_imported_by(module)
            for module in sorted(graph.modules)
            if not module.startswith(self.allowed_in) or module.startswith(self.except_in)
        }
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" -> ".join(reversed(check.metadata["cycle"])))
