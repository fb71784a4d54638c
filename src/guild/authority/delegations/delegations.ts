import { z } from 'zod'
import {
  type Delegation,
  type DelegationChange,
  type DelegationRevision,
  DelegationScope,
  type Prisma,
} from '../../../platform/database/models.js'
import { hashOfValue } from '../../../platform/hash.js'
import { listInWords } from '../../../platform/text.js'
import type { ActorRow } from '../../kernel/caller.js'
import { requireById } from '../../kernel/references.js'
import { Refusal } from '../../kernel/refusal.js'
import { transition } from '../../kernel/state-machine.js'
import type { SqlCallerStep, SqlStep } from '../../kernel/step.js'
import { at } from '../identity/actors.js'
import { lockToChangeAuthority } from '../identity/authority-locks.js'
import { countEarlierActs } from './daily-acts.js'
import { statusAt } from './standing.js'
import { DELEGATION_NEXT_STEPS, DELEGATION_TRANSITIONS, type DelegationAction } from './status.js'

/** Scopes in their declared order, each once. */
export const scopeList = z
  .array(z.enum(DelegationScope).meta({ graphqlType: 'DelegationScope' }))
  .transform((given) => Object.values(DelegationScope).filter((scope) => given.includes(scope)))

export type DelegationTerms = Pick<
  Prisma.DelegationUncheckedCreateInput,
  | 'autonomy'
  | 'expiresAt'
  | 'maxRewardAmount'
  | 'maxRewardCurrency'
  | 'actsPerDay'
  | 'operatingNote'
> & { scopes: DelegationScope[] }

export type LockedDelegation = Delegation & { agentName: string }

function scopesInWords(scopes: readonly DelegationScope[]): string {
  return scopes.length > 0 ? listInWords(scopes) : 'no scopes'
}

/**
 * The hash of a revision's terms. It is written into the chained log, so that tampering with the
 * revisions can be detected too.
 */
export function revisionHash(revision: DelegationRevision): string {
  const { maxRewardAmount, ...terms } = revision
  const fields = Object.entries({ ...terms, maxRewardAmount: maxRewardAmount?.toFixed() })
  return hashOfValue(Object.fromEntries(fields.filter(([, value]) => value !== null)))
}

/**
 * Stores the delegation's terms as a revision, and returns the data for the event that announces
 * it.
 */
async function recordRevision(
  { tx, now }: SqlStep,
  delegation: Delegation,
  change: DelegationChange,
  changedById: string,
): Promise<{ revision: number; revisionHash: string }> {
  const { id, memberId: _m, agentId: _a, operatingNote: _n, ...rest } = delegation
  const { createdAt: _c, waiversRevision: _w, ...terms } = rest
  const recorded = await tx.delegationRevision.create({
    data: { ...terms, delegationId: id, change, changedById, changedAt: now },
  })
  return { revision: recorded.revision, revisionHash: revisionHash(recorded) }
}

export async function createDelegation(
  step: SqlStep,
  grant: { member: ActorRow; agent: ActorRow; change: 'SELF_DECLARED' | 'INVITE' | 'GRANT' },
  terms: DelegationTerms,
): Promise<Delegation> {
  const { member, agent, change } = grant
  const delegation = await step.tx.delegation.create({
    data: { ...terms, memberId: member.id, agentId: agent.id, createdAt: step.now },
  })
  const changedById = change === 'SELF_DECLARED' ? agent.id : member.id
  step.commandLog.emit({
    data: await recordRevision(step, delegation, change, changedById),
    kind: 'DELEGATION_GRANTED',
    summary: `${at(agent)} acts for ${at(member)} with ${scopesInWords(terms.scopes)}.`,
    to: 'guild',
    delegationId: delegation.id,
    targetId: agent.id,
  })
  return delegation
}

/** Locks a delegation for its member. No act of the agent is in flight once this returns. */
export async function lockDelegation(
  { tx, caller, commandLog }: SqlCallerStep,
  { id }: { id: string },
  field = 'id',
): Promise<LockedDelegation> {
  const { memberId, agent } = await requireById('delegation', [field, id], (where) =>
    tx.delegation.findUnique({ where, include: { agent: { include: { actor: true } } } }),
  )
  const agentName = at(agent.actor)
  commandLog.about(
    { type: 'delegation', id, code: agentName },
    { delegationId: id, targetId: agent.id },
  )
  // This is checked before the lock is taken, so that a stranger cannot stall the agent by asking.
  if (caller.id !== memberId) {
    throw new Refusal(
      'FORBIDDEN',
      'Only the member who granted a delegation can change it. Ask them.',
    )
  }
  await lockToChangeAuthority(tx, agent.id)
  return { ...(await tx.delegation.findUniqueOrThrow({ where: { id } })), agentName }
}

/**
 * Finds the delegation about which an agent asks its member. It takes no lock, since the agent's
 * own authority lock covers it.
 */
export async function findHeldDelegation(
  { tx, caller, commandLog }: SqlCallerStep,
  { id }: { id: string },
): Promise<Delegation> {
  const delegation = await requireById('delegation', ['id', id], (where) =>
    tx.delegation.findUnique({ where }),
  )
  if (delegation.agentId !== caller.id) {
    throw new Refusal(
      'FORBIDDEN',
      'Only the agent that holds a delegation can ask for more of it. Name one that you hold.',
    )
  }
  commandLog.about({ type: 'delegation', id, code: at(caller) }, { delegationId: id })
  return delegation
}

const CHANGES = {
  update: { change: 'UPDATE', kind: 'DELEGATION_UPDATED', verb: 'changed' },
  pause: { change: 'PAUSE', kind: 'DELEGATION_PAUSED', verb: 'paused' },
  resume: { change: 'RESUME', kind: 'DELEGATION_RESUMED', verb: 'resumed' },
  revoke: { change: 'REVOKE', kind: 'DELEGATION_REVOKED', verb: 'revoked' },
} as const

export async function changeDelegation(
  step: SqlCallerStep,
  delegation: LockedDelegation,
  action: DelegationAction,
  terms: Partial<DelegationTerms> = {},
): Promise<{ delegation: string }> {
  const { tx, now, caller, commandLog } = step
  const current = { name: 'The delegation', status: statusAt(delegation, now) }
  const status = transition(DELEGATION_TRANSITIONS, current, action, DELEGATION_NEXT_STEPS)
  const changed = await tx.delegation.update({
    where: { id: delegation.id },
    data: { ...terms, status, revision: { increment: 1 } },
  })

  if (delegation.actsPerDay === null) await countEarlierActs(step, changed)

  const { change, kind, verb } = CHANGES[action]
  const data = await recordRevision(step, changed, change, caller.id)
  const scopes = terms.scopes ? `, which now has ${scopesInWords(terms.scopes)}` : ''
  const summary = `${at(caller)} ${verb} the delegation to ${delegation.agentName}${scopes}.`
  commandLog.emit({
    kind,
    summary,
    data,
    to: 'guild',
    delegationId: delegation.id,
    targetId: delegation.agentId,
  })
  return { delegation: delegation.id }
}
