"""Undertale1's music and effects: written as text, and synthesised when they are needed."""
