import fc from 'fast-check'
import { expect, test } from 'vitest'
import { STANDING_STATUSES } from '../../../src/client/standing.js'
import {
  isInForce,
  SHOWN_STATUSES,
  shownStatus,
  sqlInForce,
  sqlLapsed,
  sqlOpen,
  sqlStands,
  stands,
  statusAt,
  WHERE_OPEN,
  whereInForce,
  whereLapsed,
  whereShownAs,
  whereStands,
} from '../../../src/guild/authority/delegations/standing.js'
import {
  sqlCarries,
  whereNotCarriedBy,
} from '../../../src/guild/authority/identity/credential-rules.js'
import { readHolder } from '../../../src/guild/authority/identity/viewer.js'
import { countDelegations } from '../../../src/guild/oversight/overview/tallies.js'
import { ActorStatus, DelegationStatus, Prisma } from '../../../src/platform/database/models.js'
import { querySql } from '../../../src/platform/database/statements.js'
import { idsOf, idsWhere, offset, orNull, rowsOf, useProperties } from './property.js'
import { storeAgents, storeCredentials, storeDelegations, storeMembers, timeAt } from './rows.js'

const forAll = useProperties()

const actorStatus = fc.constantFrom(...Object.values(ActorStatus))

const WORLD = {
  agentStatus: actorStatus,
  grants: rowsOf({
    memberStatus: actorStatus,
    status: fc.constantFrom(...Object.values(DelegationStatus)),
    expiry: orNull(offset),
  }),
}

/** One agent, with a delegation from each of several members. */
async function store(step, { agentStatus, grants }) {
  const [agent] = await storeAgents(step, [agentStatus])
  const members = await storeMembers(
    step,
    grants.map((grant) => grant.memberStatus),
  )
  const stored = await storeDelegations(
    step,
    grants.map(({ status, expiry }, index) => ({
      agentId: agent.id,
      memberId: members[index].id,
      status,
      expiresAt: timeAt(step.now, expiry),
    })),
  )
  const delegations = stored.map((each) => {
    const member = members.find(({ id }) => id === each.memberId)
    return { ...each, sides: [member.status, agent.status] }
  })
  return { agent, members, delegations }
}

test('a delegation is in force until the very instant of its expiry', () => {
  const delegation = { status: 'ACTIVE', expiresAt: new Date(1000) }
  expect([999, 1000].map((time) => statusAt(delegation, new Date(time)))).toEqual([
    'ACTIVE',
    'EXPIRED',
  ])
})

test('the predicates, the filters and the SQL conditions choose the same delegations', () =>
  forAll(WORLD, async (step, world) => {
    const { tx, now } = step
    const { delegations } = await store(step, world)
    const beforeAnyExpiry = new Date(0)
    const rules = {
      open: [(each) => stands(each, beforeAnyExpiry), WHERE_OPEN, Prisma.raw(sqlOpen('granted'))],
      lapsed: [
        (each) => statusAt(each, now) !== each.status,
        whereLapsed(now),
        sqlLapsed('granted', now),
      ],
      stands: [(each) => stands(each, now), whereStands(now), sqlStands('granted', now)],
      inForce: [
        (each) => isInForce(each, each.sides, now),
        whereInForce(now),
        sqlInForce('granted', now),
      ],
    }

    for (const [name, [predicate, where, condition]] of Object.entries(rules)) {
      const expected = idsOf(delegations.filter(predicate))
      expect(idsOf(await tx.delegation.findMany({ where })), name).toEqual(expected)
      expect(await idsWhere(tx, 'delegations AS granted', condition), name).toEqual(expected)
    }
  }))

test("the API's status agrees with its filter, with the overview's counts and with the audit view", () =>
  forAll(
    { ...WORLD, asked: fc.subarray([...SHOWN_STATUSES]) },
    async (step, { asked, ...world }) => {
      const { tx, now } = step
      const { delegations } = await store(step, world)
      const shown = delegations.map((each) => ({
        id: each.id,
        status: shownStatus(each, each.sides, now),
      }))
      const shownAs = (...statuses) =>
        idsOf(shown.filter(({ status }) => statuses.includes(status)))

      for (const statuses of [[], asked, ...SHOWN_STATUSES.map((status) => [status])]) {
        const where = { AND: [whereShownAs(statuses, now)] }
        expect(idsOf(await tx.delegation.findMany({ where }))).toEqual(shownAs(...statuses))
      }

      const standing = delegations.filter((each) => stands(each, now))
      expect(shownAs(...STANDING_STATUSES)).toEqual(idsOf(standing))

      const counts = await countDelegations(tx, now)
      const counted = SHOWN_STATUSES.map(
        (status) => counts.find((each) => each.status === status)?.count ?? 0,
      )
      expect(counted).toEqual(SHOWN_STATUSES.map((status) => shownAs(status).length))

      const viewed = await querySql(tx)`SELECT delegation_id AS id, status FROM audit.delegations`
      expect(new Set(viewed)).toEqual(new Set(shown))
    },
  ))

const position = fc.nat({ max: 11 })

test('a token acts for the members whose delegations are in force, if it carries them', () =>
  forAll(
    { ...WORLD, issuer: orNull(position), agreed: fc.uniqueArray(position) },
    async (step, { issuer, agreed, ...world }) => {
      const { tx, now } = step
      const { agent, members, delegations } = await store(step, world)
      const [credential] = await storeCredentials(step, [
        {
          actorId: agent.id,
          issuedById: members[issuer]?.id,
          agreedByIds: agreed.map((index) => members[index].id),
        },
      ])
      const { actor, firstExpiry } = await readHolder(tx, credential.id, now)

      const notCarried = await tx.delegation.findMany({ where: whereNotCarriedBy(credential) })
      const carries = Prisma.raw(
        `EXISTS (SELECT FROM credentials WHERE ${sqlCarries('credentials', 'member_id')})`,
      )
      expect(await idsWhere(tx, 'delegations', Prisma.sql`NOT ${carries}`)).toEqual(
        idsOf(notCarried),
      )
      expect(idsOf(actor.withheld)).toEqual(idsOf(notCarried))

      const usable = await tx.delegation.findMany({
        where: { ...whereInForce(now), id: { notIn: idsOf(notCarried) } },
      })
      expect(actor.actsFor.toSorted()).toEqual(usable.map((each) => each.memberId).toSorted())

      // A stream keeps these rights until `firstExpiry`, so that must be the first instant that changes them.
      const standingAt = (time) => idsOf(delegations.filter((each) => stands(each, time)))
      expect(standingAt(timeAt(firstExpiry, -1))).toEqual(standingAt(now))
      if (firstExpiry < credential.expiresAt)
        expect(standingAt(firstExpiry)).not.toEqual(standingAt(now))
    },
  ))
