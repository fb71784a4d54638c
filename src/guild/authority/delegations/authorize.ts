import type { Delegation, DelegationScope } from '../../../platform/database/models.js'
import type { Caller } from '../../kernel/caller.js'
import type { CallerStep } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Acting, HeldRight, Holding, Right } from '../../kernel/rights.js'
import { at, requireMember } from '../identity/actors.js'
import { statusAt } from './standing.js'

async function newHolding({ tx, caller }: CallerStep, onBehalfOf?: string): Promise<Holding> {
  const actorId = caller.rootId
  if (onBehalfOf === undefined) return { actorId, onBehalfOfId: caller.agent?.ownerId ?? null }

  const member = await requireMember(tx, onBehalfOf, 'onBehalfOf')
  if (caller.agent) return { actorId, onBehalfOfId: member.id }
  if (member.id === caller.id) return { actorId, onBehalfOfId: null }
  throw new Refusal(
    'FORBIDDEN',
    'A member acts only as themselves. Leave out onBehalfOf.',
    'onBehalfOf',
  )
}

function existingHolding({ caller, commandLog }: CallerStep, right: HeldRight): Holding {
  const held =
    right.holdings.find((holding) => holding.actorId === caller.rootId) ??
    right.holdings.find((holding) => holding.onBehalfOfId === caller.id)
  if (held) return held
  if (!(right.moderators && caller.isModerator)) throw right.otherwise
  commandLog.authority.asModerator = true
  return { actorId: caller.id, onBehalfOfId: null }
}

function notAgreed(member: string, delegationId: string): string {
  return `Someone else obtained your token, and ${member} has not agreed to it. Ask with delegationRequestToken(id: "${delegationId}").`
}

/** Refuses a token that one of these members has not agreed to, though their delegation may have ended. */
export async function requireAgreementOf(
  { tx, caller, commandLog }: CallerStep,
  memberIds: string[],
): Promise<void> {
  const newest = caller.withheld.findLast(({ memberId }) => memberIds.includes(memberId))
  if (!newest) return
  Object.assign(commandLog.authority, { onBehalfOfId: newest.memberId, delegationId: newest.id })
  const member = at(await requireMember(tx, newest.memberId, 'onBehalfOf'))
  throw new Refusal('DELEGATION_INACTIVE', notAgreed(member, newest.id))
}

function whyUnusable(caller: Caller, member: string, delegationId?: string): string {
  const withheld = caller.withheld.find(({ id }) => id === delegationId)
  if (withheld) return notAgreed(member, withheld.id)
  return caller.delegations.some(({ id }) => id === delegationId)
    ? `${member} is suspended, and only a moderator can reinstate them. Wait until one does.`
    : `You were not spawned to act for ${member}. That takes a new worker. Leave this to the agent that spawned you.`
}

async function whyInactive(
  { tx, now, caller }: CallerStep,
  memberId: string,
  delegation: Delegation | null,
  scope: DelegationScope | undefined,
): Promise<Refusal> {
  const member = at(await requireMember(tx, memberId, 'onBehalfOf'))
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

export async function requireDelegation(
  step: CallerStep,
  memberId: string,
  scope: DelegationScope | undefined,
): Promise<Delegation> {
  const { tx, now, caller, commandLog } = step
  const delegation =
    caller.delegations.find((each) => each.memberId === memberId) ??
    (await tx.delegation.findFirst({
      where: { agentId: caller.rootId, memberId },
      orderBy: { id: 'desc' },
    }))
  Object.assign(commandLog.authority, {
    onBehalfOfId: memberId,
    delegationId: delegation?.id,
    delegationRevision: delegation?.revision,
    autonomy: delegation?.autonomy,
  })

  if (!delegation || statusAt(delegation, now) !== 'ACTIVE' || !caller.actsFor.includes(memberId)) {
    throw await whyInactive(step, memberId, delegation, scope)
  }
  if (scope && !delegation.scopes.includes(scope)) {
    const member = at(await requireMember(tx, memberId, 'onBehalfOf'))
    throw new Refusal(
      'SCOPE_MISSING',
      `This needs the scope ${scope}, which your delegation from ${member} lacks. Only ${member} can grant it, with delegationUpdate(id: "${delegation.id}"); the agent can ask with delegationRequestScopes.`,
    )
  }
  return delegation
}

/** Acting for a member takes the right to the subject, and an active delegation with the scope. */
export async function authorize(
  step: CallerStep,
  scope: DelegationScope | undefined,
  right: Right | undefined,
  onBehalfOf: string | undefined,
): Promise<Acting> {
  const { caller } = step
  if (!right) return { holding: { actorId: caller.rootId, onBehalfOfId: null }, delegation: null }

  const holding =
    right === 'new' ? await newHolding(step, onBehalfOf) : existingHolding(step, right)
  if (!caller.agent || holding.onBehalfOfId === null) return { holding, delegation: null }
  return { holding, delegation: await requireDelegation(step, holding.onBehalfOfId, scope) }
}
