"""`export`: logs as tables, and as chats for fine-tuning."""
