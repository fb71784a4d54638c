import { expect } from 'vitest'
import { scenarios } from '../../support/scenarios/index.js'

/** A refusal names the scope that the act needs, the member who can give it, and how. */
export function expectWayOut({ message }, name, member, remedy) {
  for (const part of [scenarios[name].needs, member.handle, remedy]) expect(message).toContain(part)
}
