/** Tasks that run one after another. A failure, or Stop, also ends those that were waiting for it. */
export function takingTurns(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let queue: Promise<unknown> = Promise.resolve();
  return (task) => {
    const turn = queue.then(task);
    queue = turn;
    turn.catch(() => {
      if (queue === turn) queue = Promise.resolve();
    });
    return turn;
  };
}
