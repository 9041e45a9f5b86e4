"""Labels, joint fine-tuning and model export."""
