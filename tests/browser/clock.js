// Puts the display's frames under a test's control: none comes until `clock.step` is called.
{
  let waiting = [];
  let now = 0;
  const display = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.clock = {
    waiting: () => waiting.length > 0,
    skip: (seconds) => void (now += seconds * 1000),
    step(frames, hertz = 60) {
      for (let frame = 0; frame < frames; frame++) {
        now += 1000 / hertz;
        const due = waiting;
        waiting = [];
        for (const callback of due) callback(now);
      }
    },
    /** The milliseconds of each frame: if `paced`, one to each of the real display's callbacks. */
    async time(frames, paced) {
      const times = [];
      const timeOne = () => {
        const began = performance.now();
        this.step(1);
        times.push(performance.now() - began);
      };
      while (times.length < frames) {
        if (paced) await new Promise((done) => display(() => done(timeOne())));
        else timeOne();
      }
      return times;
    },
  };
}
