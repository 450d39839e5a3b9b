"""What a person hears: the clips that reached the speaker, as their words."""

from tablebox.sound.clips import lengths
from tablebox.sound.speaker import VOICE
from tablebox.units import MINUTE, MS
from tools.words.catalogue import all_clips


class Ear:
    def __init__(self, table):
        self.table, self.so_far = table, ""
        self._clips, self._taken, self._words = table.tape.channels[VOICE], 0, all_clips()

    @property
    def hears_voice(self):
        return bool(self._clips) and self._clips[-1].end > self.table.now

    def listen(self):
        """Waits for silence, and gives what is new. A clip that was cut short is not understood."""
        self.table.wait(50 * MS)
        self.table.wait_for(lambda: not self.hears_voice, MINUTE)
        new, self._taken = self._clips[self._taken :], len(self._clips)
        whole = [each.clip for each in new if each.end - each.start == lengths()[each.clip]]
        words = " ".join(self._words[clip][1] for clip in whole)
        self.so_far += f" {words}"
        return words
