import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  isLive,
  sqlLive,
  whereLive,
} from '../../../src/guild/authority/identity/credential-rules.js'
import { inviteStatus, whereInviteOpen } from '../../../src/guild/authority/identity/invites.js'
import {
  isRunLive,
  sqlRunLive,
  whereRunLive,
} from '../../../src/guild/authority/identity/run-tokens.js'
import { isAlive, sqlAlive, whereAlive } from '../../../src/guild/authority/workers/alive.js'
import { pendingStatusAt, wherePendingStatus } from '../../../src/guild/kernel/pending.js'
import { runAt, sqlHasStatus } from '../../../src/guild/runs/runs.js'
import { ApprovalStatus } from '../../../src/platform/database/models.js'
import { idsOf, idsWhere, offset, orNull, rowsOf, useProperties } from './property.js'
import {
  active,
  storeAgents,
  storeCredentials,
  storeDelegations,
  storeMembers,
  timeAt,
} from './rows.js'

const forAll = useProperties()

/** Turns each offset of a drawn row into a time. */
function timesOf(now, offsets) {
  return Object.fromEntries(
    Object.entries(offsets).map(([name, each]) => [name, timeAt(now, each)]),
  )
}

test('every form finds the same credentials live', () =>
  forAll(
    {
      drawn: rowsOf({ expiresAt: offset, revokedAt: orNull(offset), signedOutAt: orNull(offset) }),
    },
    async (step, { drawn }) => {
      const { tx, now } = step
      const [member] = await storeMembers(step, active(1))
      const credentials = await storeCredentials(
        step,
        drawn.map((each) => ({ actorId: member.id, ...timesOf(now, each) })),
      )

      const expected = idsOf(credentials.filter((each) => isLive(each, now)))
      expect(idsOf(await tx.credential.findMany({ where: whereLive(now) }))).toEqual(expected)
      expect(await idsWhere(tx, 'credentials', sqlLive('credentials', now))).toEqual(expected)
    },
  ))

test('every form finds the same workers alive', () =>
  forAll(
    { drawn: rowsOf({ expiresAt: offset, endedAt: orNull(offset) }) },
    async (step, { drawn }) => {
      const { tx, now } = step
      const [root, ...agents] = await storeAgents(step, active(drawn.length + 1))
      const usual = {
        spawnerId: root.id,
        rootId: root.id,
        name: '一条',
        chain: ['root', 'worker'],
        createdAt: now,
      }
      const workers = await tx.worker.createManyAndReturn({
        data: drawn.map((each, index) => ({
          ...usual,
          id: agents[index].id,
          ...timesOf(now, each),
        })),
      })

      const expected = idsOf(workers.filter((each) => isAlive(each, now)))
      expect(idsOf(await tx.worker.findMany({ where: whereAlive(now) }))).toEqual(expected)
      expect(await idsWhere(tx, 'workers', sqlAlive('workers', now))).toEqual(expected)
    },
  ))

test('every form finds the same runs live, and the same runs lost', () =>
  forAll(
    { drawn: rowsOf({ expiresAt: offset, endedAt: orNull(offset) }) },
    async (step, { drawn }) => {
      const { tx, now } = step
      const [{ id }] = await storeAgents(step, active(1))
      const usual = {
        agentId: id,
        credentialId: id,
        secretHash: '',
        drivesModel: false,
        attempt: 1,
        startedAt: now,
        reportedAt: now,
      }
      const runs = await tx.run.createManyAndReturn({
        data: drawn.map((each) => ({
          ...usual,
          ...timesOf(now, each),
          status: each.endedAt === null ? 'RUNNING' : 'SUCCEEDED',
        })),
      })

      const expected = idsOf(runs.filter((each) => isRunLive(each, now)))
      expect(await idsWhere(tx, 'runs', sqlRunLive('runs', now))).toEqual(expected)
      expect(idsOf(await tx.run.findMany({ where: whereRunLive(now) }))).toEqual(expected)
      for (const status of ['RUNNING', 'LOST', 'SUCCEEDED']) {
        expect(await idsWhere(tx, 'runs AS run', sqlHasStatus(status, now))).toEqual(
          idsOf(runs.filter((each) => runAt(each, now).status === status)),
        )
      }
    },
  ))

test('both forms find the same invites open', () =>
  forAll(
    { drawn: rowsOf({ expiresAt: offset, usedAt: orNull(offset), revokedAt: orNull(offset) }) },
    async ({ tx, now }, { drawn }) => {
      const invites = await tx.invite.createManyAndReturn({
        data: drawn.map((each, index) => ({
          kind: 'MEMBER',
          codeHash: String(index),
          createdAt: now,
          ...timesOf(now, each),
        })),
      })

      const expected = idsOf(invites.filter((each) => inviteStatus(each, now) === 'OPEN'))
      expect(idsOf(await tx.invite.findMany({ where: whereInviteOpen(now) }))).toEqual(expected)
    },
  ))

const STATUSES = Object.values(ApprovalStatus)

test('a filter by status finds the requests that show that status', () =>
  forAll(
    { drawn: rowsOf({ status: fc.constantFrom(...STATUSES), expiry: offset }) },
    async (step, { drawn }) => {
      const { tx, now } = step
      const [member] = await storeMembers(step, active(1))
      const [agent] = await storeAgents(step, active(1))
      const [delegation] = await storeDelegations(step, [
        { memberId: member.id, agentId: agent.id },
      ])
      const [credential] = await storeCredentials(step, [{ actorId: agent.id }])
      const approvals = await tx.approval.createManyAndReturn({
        data: drawn.map(({ status, expiry }) => ({
          kind: 'ACT',
          status,
          memberId: member.id,
          agentId: agent.id,
          delegationId: delegation.id,
          requesterId: agent.id,
          credentialId: credential.id,
          action: 'questAccept',
          arguments: {},
          summary: 'Take a seat.',
          cause: 'SUPERVISED',
          reason: 'The agent is supervised.',
          createdAt: now,
          expiresAt: timeAt(now, expiry),
        })),
      })

      for (const status of STATUSES) {
        const expected = idsOf(approvals.filter((each) => pendingStatusAt(each, now) === status))
        const where = wherePendingStatus(status, now)
        expect(idsOf(await tx.approval.findMany({ where })), status).toEqual(expected)
      }
    },
  ))
