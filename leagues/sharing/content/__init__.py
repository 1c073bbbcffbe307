"""What the pictures, texts and the review say."""
