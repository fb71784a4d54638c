import { z } from 'zod'
import { MINUTE } from '../../../../platform/clock.js'
import { DelegationScope } from '../../../../platform/database/models.js'
import { handle } from '../../../authority/identity/handles.js'
import { integer, LIMITS, labels, line, list } from '../../../kernel/input.js'
import type { SignedKind } from '../peers/signed.js'

export const PASSPORT_LIFETIME = 2 * MINUTE
/**
 * It is counted from the passport's issue, so that it bounds how long a revocation takes to arrive.
 */
export const VISIT_LIFETIME = 5 * MINUTE

const LARGEST_COUNT = 2 ** 31 - 1
const identifier = line(LIMITS.title)
const names = { handle, name: line(LIMITS.name) }

const claims = z.object({
  sub: identifier,
  jti: identifier,
  iat: z.number(),
  exp: z.number(),
  until: z.number(),
  agent: z.object({ ...names, capabilities: labels.default([]) }),
  represents: z.object({ id: identifier, ...names }).nullish(),
  // A later version may know more scopes, which mean nothing here.
  scopes: list(z.string(), LIMITS.labels).transform((carried) =>
    Object.values(DelegationScope).filter((scope) => carried.includes(scope)),
  ),
  reputation: z.object({
    score: integer(0, LARGEST_COUNT),
    completedQuests: integer(0, LARGEST_COUNT),
  }),
})

export type PassportClaims = z.output<typeof claims>

export const PASSPORT: SignedKind<PassportClaims> = {
  name: 'passport',
  typ: 'guild-passport+jwt',
  lifetime: PASSPORT_LIFETIME,
  claims,
}
