/** Why a mesh, or part of one, cannot be a pane. */
export class FitError extends Error {
  /** @param remedy What the game's developer can do about it. */
  constructor(
    readonly reason: string,
    readonly remedy = 'Repair the mesh, or leave it out with `filter`',
    name = '',
  ) {
    super(`three-shatter: ${name ? `the mesh "${name}"` : 'this mesh'} cannot be a pane: ${reason}. ${remedy}.`)
  }
}

/** One geometry of a batch has no glass, which is no fault. */
export class NoGlassError extends FitError {}

export const scaledToNothing = (): FitError =>
  new FitError('it is scaled to nothing along one axis', 'Give it a size first')

/** What some work gives, or the FitError that it throws. */
export function attempt<Result>(work: () => Result): Result | FitError {
  try {
    return work()
  } catch (error) {
    if (error instanceof FitError) return error
    throw error
  }
}
