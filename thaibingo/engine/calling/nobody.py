"""Nobody calls: a card is played beside a real bag, so its marks are taken on trust."""

from thaibingo.engine.calling.style import CallingStyle


class NobodyCalling(CallingStyle):
    verifies_marks = False
