"""One step of TRL's GRPO trainer on `TextEnv`, with a tiny model. It needs `trl` and `jmespath`.

The model has random weights and would never write a call, so it is first taught one by heart.
"""

import tempfile

import torch
from datasets import Dataset
from transformers import AutoTokenizer, Qwen3Config, Qwen3ForCausalLM
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen3_chat_template

from spire_mcp.envs import trl_environment

CALL = '<tool_call>\n{"name": "choose_by_index", "arguments": {"choice_index": 1}}\n</tool_call>'


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    tokenizer.chat_template = qwen3_chat_template
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "head_dim": 16, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    window = {"use_sliding_window": True, "sliding_window": 5, "max_window_layers": 0}
    model = Qwen3ForCausalLM(Qwen3Config(vocab_size=len(tokenizer), **sizes, **heads, **window))
    turn = f"<|im_end|>\n<|im_start|>assistant\n{CALL}<|im_end|>"
    lesson = tokenizer(f"Next: choose_by_name.{turn}", return_tensors="pt")
    optimizer = torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(200):
        model(**lesson, labels=lesson.input_ids).loss.backward()
        optimizer.step()
        optimizer.zero_grad()

    rows = [{"prompt": [{"role": "user", "content": ""}], "seed": 1}]
    with tempfile.TemporaryDirectory() as scratch:
        options = GRPOConfig(
            scratch,
            use_cpu=True,
            bf16=False,
            max_steps=1,
            logging_steps=1,
            num_generations=2,
            per_device_train_batch_size=2,
            max_completion_length=300,
            max_tool_calling_iterations=1,
            temperature=0.1,
            save_strategy="no",
            report_to="none",
        )
        trainer = GRPOTrainer(
            model,
            args=options,
            train_dataset=Dataset.from_list(rows),
            processing_class=tokenizer,
            environment_factory=trl_environment(context="lean", protocol=False),
        )
        trainer.train()
    logged = trainer.state.log_history[0]
    shown = ("step", "tools/call_frequency", "tools/failure_frequency", "reward")
    print({name: logged[name] for name in shown})


if __name__ == "__main__":
    main()
