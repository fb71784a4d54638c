/** A clock is passed in wherever time decides something, so that tests can move it. */
export type Clock = () => Date

export const systemClock: Clock = () => new Date()

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

export function later(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds)
}
