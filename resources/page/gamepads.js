// The gamepads, by the numbers of the Gamepad API's standard layout.
function describe({ index, axes, buttons }) {
  const isDown = (number) => number < buttons.length && buttons[number].pressed;
  return {
    id: index,
    x: axes[0] || 0,
    y: axes[1] || 0,
    right: isDown(15) - isDown(14),
    down: isDown(13) - isDown(12),
    action: isDown(0),
    back: isDown(1),
    start: isDown(9),
  };
}

export const answers = {
  gamepads() {
    try {
      return [...navigator.getGamepads()].filter(Boolean).map(describe);
    } catch (refusal) {
      return []; // a course site's frame may forbid them
    }
  },
};
