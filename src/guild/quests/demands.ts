import type { Actor, Prisma, QuestRole } from '../../platform/database/models.js'
import { quoted } from '../../platform/text.js'
import { Refusal } from '../core/refusal.js'
import { at } from '../identity/actors.js'
import { TIER_FLOORS, tierOf, tiersUpTo } from '../reputation/rules.js'

// What a role demands of an actor, said three times: for one pair, and as a filter on either.

export const KIND_OF_UNIT = { HUMAN: 'MEMBER', AGENT: 'AGENT' } as const

export function unmetDemand(role: QuestRole, actor: Actor): string | null {
  if (role.requiredUnit && actor.kind !== KIND_OF_UNIT[role.requiredUnit]) {
    const wanted = role.requiredUnit === 'HUMAN' ? 'a person' : 'an agent'
    return `A seat as ${quoted(role.name)} is only for ${wanted}, and ${at(actor)} is not one.`
  }
  if (actor.score < TIER_FLOORS[role.minTier]) {
    return `A seat as ${quoted(role.name)} takes the tier ${role.minTier}, and ${at(actor)} is ${tierOf(actor.score)}.`
  }
  return null
}

export function requireDemandsMet(role: QuestRole | undefined, actor: Actor): void {
  const unmet = role && unmetDemand(role, actor)
  if (unmet) throw new Refusal('FORBIDDEN', unmet)
}

export function actorsAdmittedBy(role: QuestRole): Prisma.ActorWhereInput {
  return {
    kind: role.requiredUnit ? KIND_OF_UNIT[role.requiredUnit] : undefined,
    score: { gte: TIER_FLOORS[role.minTier] },
  }
}

export function rolesAdmitting(actor: Actor): Prisma.QuestRoleWhereInput {
  return {
    minTier: { in: tiersUpTo(tierOf(actor.score)) },
    OR: [{ requiredUnit: null }, { requiredUnit: actor.kind === 'MEMBER' ? 'HUMAN' : 'AGENT' }],
  }
}

/** Quests that can be joined now, in such a role. An OPEN one has no roles, and so demands nothing. */
export function withFreeSeat(role?: Prisma.QuestRoleWhereInput): Prisma.QuestWhereInput {
  const free = { holderId: null, closed: false, role }
  return { OR: [{ status: 'OPEN' }, { status: 'FORMING_PARTY', seats: { some: free } }] }
}
