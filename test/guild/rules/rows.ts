import { randomUUID } from 'node:crypto'
import { later } from '../../../src/platform/clock.js'

// Rows for the property tests, stored directly so that they can be in any state at any instant.

export const timeAt = (now, offset) => (offset === null ? null : later(now, offset))

async function storeActors({ tx, now }, kind, statuses) {
  const actors = statuses.map((status) => {
    const id = randomUUID()
    return { id, kind, status, handle: id, displayName: kind, joinedAt: now }
  })
  await tx.actor.createMany({ data: actors })
  return actors
}

export const active = (count) => Array.from({ length: count }, () => 'ACTIVE')

export async function storeMembers(step, statuses) {
  const members = await storeActors(step, 'MEMBER', statuses)
  await step.tx.member.createMany({ data: members.map(({ id }) => ({ id })) })
  return members
}

export async function storeAgents(step, statuses) {
  const agents = await storeActors(step, 'AGENT', statuses)
  await step.tx.agent.createMany({
    data: agents.map(({ id }) => ({ id, classification: 'FREE_AGENT', autonomy: 'AUTONOMOUS' })),
  })
  return agents
}

export function storeDelegations({ tx, now }, delegations) {
  return tx.delegation.createManyAndReturn({
    data: delegations.map((each) => ({ autonomy: 'AUTONOMOUS', createdAt: now, ...each })),
  })
}

export async function storeCredentials({ tx, now }, credentials) {
  const key = await tx.signingKey.create({ data: { privateJwk: {}, publicJwk: {} } })
  const usual = { keyId: key.id, createdAt: now, expiresAt: later(now, 3_600_000) }
  return tx.credential.createManyAndReturn({
    data: credentials.map((each) => ({ ...usual, ...each })),
  })
}

export function storeParties({ tx, now }, leader, count) {
  const party = { name: 'Party', leaderId: leader.id, createdAt: now }
  return tx.party.createManyAndReturn({ data: Array.from({ length: count }, () => party) })
}

/** An actor has at most one present place in a party, so a second one is not stored. */
export function storePlaces({ tx, now }, places) {
  const data = places.map(({ hasLeft, ...place }) => ({
    ...place,
    joinedAt: now,
    ...(hasLeft && { leftAt: now, leftEpoch: 1 }),
  }))
  return tx.partyMember.createManyAndReturn({ data, skipDuplicates: true })
}
