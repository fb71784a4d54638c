import type { Delegation, DelegationScope } from '../../../platform/database/models.js'
import type { Caller } from '../../kernel/caller.js'
import { Refusal } from '../../kernel/refusal.js'
import { type Acting, type Holding, inPerson, type Right } from '../../kernel/rights.js'
import type { CallerStep } from '../../kernel/step.js'
import { memberNamed } from '../identity/actor-store.js'
import { at } from '../identity/actors.js'
import { latestDelegationSlice } from './delegation-store.js'
import { statusAt } from './standing.js'

/** How a caller comes to have a right: through a holding, or as a moderator. */
export interface Claim {
  holding: Holding
  asModerator?: boolean
}

/** The claim of a caller who names no member. It throws the right's refusal if they have none. */
export function claimOn(caller: Caller, right: Right | undefined): Claim {
  if (!right) return { holding: inPerson(caller.rootId) }
  if (right === 'new') {
    return { holding: { actorId: caller.rootId, onBehalfOfId: caller.agent?.ownerId ?? null } }
  }
  const held =
    right.holdings.find((holding) => holding.actorId === caller.rootId) ??
    right.holdings.find((holding) => holding.onBehalfOfId === caller.id)
  if (held) return { holding: held }
  if (!(right.moderators && caller.isModerator)) throw right.otherwise
  return { holding: inPerson(caller.id), asModerator: true }
}

/** The claim of a caller who begins a new holding, and names the member whom it is for. */
function claimFor(step: CallerStep, onBehalfOf: string): Claim {
  const { caller } = step
  const member = memberNamed(step, onBehalfOf, 'onBehalfOf')
  if (caller.agent) return { holding: { actorId: caller.rootId, onBehalfOfId: member.id } }
  if (member.id === caller.id) return { holding: inPerson(caller.rootId) }
  throw new Refusal(
    'FORBIDDEN',
    'A member acts only as themselves. Leave out onBehalfOf.',
    'onBehalfOf',
  )
}

/** The member whose delegation the caller needs to act on a holding, or null if it needs none. */
export function delegatorOf(caller: Caller, holding: Holding): string | null {
  return caller.agent ? holding.onBehalfOfId : null
}

export function isUsableBy(caller: Caller, delegation: Delegation, now: Date): boolean {
  return statusAt(delegation, now) === 'ACTIVE' && caller.actsFor.includes(delegation.memberId)
}

function notAgreed(member: string, delegationId: string): string {
  return `Someone else obtained your token, and ${member} has not agreed to it. Ask with delegationRequestToken(id: "${delegationId}").`
}

/** Refuses a token that one of these members has not agreed to, though their delegation may have ended. */
export function requireAgreementOf(step: CallerStep, memberIds: string[]): void {
  const { caller, commandLog } = step
  const newest = caller.withheld.findLast(({ memberId }) => memberIds.includes(memberId))
  if (!newest) return
  Object.assign(commandLog.authority, { onBehalfOfId: newest.memberId, delegationId: newest.id })
  const member = at(memberNamed(step, newest.memberId, 'onBehalfOf'))
  throw new Refusal('DELEGATION_INACTIVE', notAgreed(member, newest.id))
}

function whyUnusable(caller: Caller, member: string, delegationId?: string): string {
  const withheld = caller.withheld.find(({ id }) => id === delegationId)
  if (withheld) return notAgreed(member, withheld.id)
  return caller.delegations.some(({ id }) => id === delegationId)
    ? `${member} is suspended, and only a moderator can reinstate them. Wait until one does.`
    : `You were not spawned to act for ${member}. That takes a new worker. Leave this to the agent that spawned you.`
}

function whyInactive(
  step: CallerStep,
  memberId: string,
  delegation: Delegation | null,
  scope: DelegationScope | undefined,
): Refusal {
  const { now, caller } = step
  const member = at(memberNamed(step, memberId, 'onBehalfOf'))
  const needed = scope ? `an active delegation with ${scope}` : 'an active delegation'
  const reasons = {
    NONE: `You have no delegation from ${member}, who can grant one with delegationGrant.`,
    PAUSED: `${member} paused yours, and can resume it with delegationResume.`,
    REVOKED: `${member} revoked yours, and can grant a new one with delegationGrant.`,
    EXPIRED: `Yours has expired; ${member} can grant a new one with delegationGrant.`,
    ACTIVE: whyUnusable(caller, member, delegation?.id),
  }
  const reason = reasons[delegation ? statusAt(delegation, now) : 'NONE']
  return new Refusal('DELEGATION_INACTIVE', `This needs ${needed}. ${reason}`)
}

export function requireDelegation(
  step: CallerStep,
  memberId: string,
  scope: DelegationScope | undefined,
): Delegation {
  const { copy, now, caller, commandLog } = step
  const delegation =
    caller.delegations.find((each) => each.memberId === memberId) ??
    copy.read(latestDelegationSlice(caller.rootId, memberId))
  Object.assign(commandLog.authority, {
    onBehalfOfId: memberId,
    delegationId: delegation?.id,
    delegationRevision: delegation?.revision,
    autonomy: delegation?.autonomy,
  })

  if (!delegation || !isUsableBy(caller, delegation, now)) {
    throw whyInactive(step, memberId, delegation, scope)
  }
  if (scope && !delegation.scopes.includes(scope)) {
    const member = at(memberNamed(step, memberId, 'onBehalfOf'))
    throw new Refusal(
      'SCOPE_MISSING',
      `This needs the scope ${scope}, which your delegation from ${member} lacks. Only ${member} can grant it, with delegationUpdate(id: "${delegation.id}"); the agent can ask with delegationRequestScopes.`,
    )
  }
  return delegation
}

/**
 * Decides for whom the caller acts, and refuses if it may not. Acting for a member takes the right
 * to the subject, and a delegation in force that has the scope.
 */
export function authorize(
  step: CallerStep,
  scope: DelegationScope | undefined,
  right: Right | undefined,
  onBehalfOf: string | undefined,
): Acting {
  const { caller, commandLog } = step
  const namesMember = right === 'new' && onBehalfOf !== undefined
  const { holding, asModerator } = namesMember ? claimFor(step, onBehalfOf) : claimOn(caller, right)
  if (asModerator) commandLog.authority.asModerator = true
  const memberId = delegatorOf(caller, holding)
  return { holding, delegation: memberId ? requireDelegation(step, memberId, scope) : null }
}
