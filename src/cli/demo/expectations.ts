import { isDeepStrictEqual } from 'node:util'
import { Refused } from '../../client/errors.js'

/** The guild answered, but not as the story needs. */
export class UnexpectedAnswer extends Error {
  override name = 'UnexpectedAnswer'
}

export function expectAnswer(what: string, actual: unknown, expected: unknown): void {
  if (isDeepStrictEqual(actual, expected)) return
  const [wanted, got] = [expected, actual].map((value) => JSON.stringify(value))
  throw new UnexpectedAnswer(`Expected ${what} to be ${wanted}, but the guild answered ${got}.`)
}

/** Awaits a mutation that must be refused with this code, and returns the refusal. */
export async function expectRefusal(
  what: string,
  attempt: Promise<unknown>,
  code: string,
): Promise<Refused> {
  try {
    await attempt
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    expectAnswer(`the refusal of ${what}`, error.code, code)
    return error
  }
  throw new UnexpectedAnswer(`Expected ${what} to be refused with ${code}, but it was allowed.`)
}

export function expectFound<Thing>(what: string, thing: Thing | null | undefined): Thing {
  if (thing) return thing
  throw new UnexpectedAnswer(`Expected to find ${what}, but the guild showed none.`)
}
