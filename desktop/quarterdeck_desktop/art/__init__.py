"""Drawing with QPainter alone. It knows scenes, and no saved model."""
