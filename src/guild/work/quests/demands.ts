import { type Actor, Prisma, type QuestRole } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { TIER_FLOORS, tierOf, tiersUpTo } from '../../authority/identity/tiers.js'
import { Refusal } from '../../kernel/refusal.js'

// A role's demands are written here in three forms: as a check of one actor, as a filter on actors,
// and as a filter on roles.

export const KIND_OF_UNIT = { HUMAN: 'MEMBER', AGENT: 'AGENT' } as const

function sumInWords(role: QuestRole, { score, peerPoints, seatScore }: Actor): string {
  if (peerPoints === 0) return ''
  return ` A score of ${score} here and ${peerPoints} counted from peers make ${seatScore} of the ${TIER_FLOORS[role.minTier]} needed.`
}

export function unmetDemand(role: QuestRole, actor: Actor): string | null {
  if (role.requiredUnit && actor.kind !== KIND_OF_UNIT[role.requiredUnit]) {
    const wanted = role.requiredUnit === 'HUMAN' ? 'a person' : 'an agent'
    return `A seat as ${quoted(role.name)} is only for ${wanted}, and ${at(actor)} is not one.`
  }
  if (actor.seatScore < TIER_FLOORS[role.minTier]) {
    return `A seat as ${quoted(role.name)} takes the tier ${role.minTier}, and ${at(actor)} is ${tierOf(actor.seatScore)}.${sumInWords(role, actor)}`
  }
  return null
}

export function requireDemandsMet(role: QuestRole | undefined, actor: Actor): void {
  const unmet = role && unmetDemand(role, actor)
  if (unmet) throw new Refusal('FORBIDDEN', `${unmet} Look for a seat that fits.`)
}

/** A condition on `actors AS actor`. */
export function actorsAdmittedBy({
  minTier,
  requiredUnit,
}: Pick<QuestRole, 'minTier' | 'requiredUnit'>): Prisma.Sql {
  const ofTier = Prisma.sql`actor.seat_score >= ${TIER_FLOORS[minTier]}`
  if (!requiredUnit) return ofTier
  return Prisma.sql`${ofTier} AND actor.kind = ${KIND_OF_UNIT[requiredUnit]}`
}

export function rolesAdmitting(actor: Actor): Prisma.QuestRoleWhereInput {
  return {
    minTier: { in: tiersUpTo(tierOf(actor.seatScore)) },
    OR: [{ requiredUnit: null }, { requiredUnit: actor.kind === 'MEMBER' ? 'HUMAN' : 'AGENT' }],
  }
}

/**
 * Matches the quests that can be joined now in such a role. An OPEN quest has no roles, and so
 * demands nothing.
 */
export function withFreeSeat(role?: Prisma.QuestRoleWhereInput): Prisma.QuestWhereInput {
  const free = { holderId: null, closed: false, role }
  const joinable: Prisma.QuestWhereInput = { OR: [{ status: 'OPEN' }, { seats: { some: free } }] }
  // Going through the party and back to the quest makes PostgreSQL test one quest at a time. With
  // the direct condition, it first gathers every free seat in the guild.
  return { AND: [{ status: { in: ['OPEN', 'FORMING_PARTY'] } }, { party: { quest: joinable } }] }
}
