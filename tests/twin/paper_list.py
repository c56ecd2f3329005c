"""The evening's waiting list, on paper. Those at the table keep their line until they get up."""


class WaitingList:
    def __init__(self):
        self.lines = []
        self.gone_home = set()

    @property
    def here(self):
        return [name for line in self.lines for name in line]

    def waiting(self, seated):
        lines = ([name for name in line if name not in seated] for line in self.lines)
        return [line for line in lines if line]

    def next_two(self, seated):
        waiting = self.waiting(seated)
        singles = [line[0] for line in waiting if len(line) == 1]
        pairs = [line for line in waiting if len(line) == 2]
        if len(singles) > 1 and len(waiting[0]) == 1:
            return singles[:2]
        return pairs[0] if pairs else None

    def add(self, names):
        if new := [name for name in names if name not in (*self.here, *self.gone_home)]:
            self.lines.append(new)

    def cross_out(self, names):
        self.lines = self.waiting(seated=names)

    def send_to_the_back(self, names):
        self.cross_out(names)
        self.add(names)

    def arrive(self, names):
        self.gone_home -= set(names)
        self.add(names)

    def go_home(self, name):
        self.cross_out([name])
        self.gone_home.add(name)

    def move_past(self, name, other):
        there = self._line_of(other)
        self.lines.insert(there, self.lines.pop(self._line_of(name)))

    def split(self, name):
        at = self._line_of(name)
        self.lines[at : at + 1] = [[each] for each in self.lines[at]]

    def pair(self, one, other):
        front, back = sorted((one, other), key=self._line_of)
        self.split(back)
        self.cross_out([front])
        self.lines[self._line_of(back)] = [front, back]

    def _line_of(self, name):
        return next(at for at, line in enumerate(self.lines) if name in line)
