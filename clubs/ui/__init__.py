"""What all pages share: the frame, the look, the scripts, and who is visiting."""
