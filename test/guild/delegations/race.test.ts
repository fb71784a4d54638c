import { expect, onTestFinished, test, vi } from 'vitest'
import { SECOND } from '../../../src/platform/clock.js'
import { connect } from '../../../src/platform/database/connect.js'
import { useGuild } from '../../support/guild.js'
import { countLockWaiters, keepWaitingInDatabase } from '../../support/locks.js'
import { publish } from '../../support/quests.js'

const guild = useGuild()

/** Fewer than the server's connections, so that the member's request needs no turn in the pool. */
const CLIENTS = 8
const ACTS_BEFORE = 16

/**
 * Holds a party's lock. An act waits there after it has read its authority and before it commits,
 * which is just the moment at which a revocation could slip past it.
 */
async function makeGate(partyId) {
  const client = await connect(guild.database.url)
  onTestFinished(() => client.end())
  return {
    async close() {
      await client.query('BEGIN')
      await client.query('SELECT FROM parties WHERE id = $1 FOR NO KEY UPDATE', [partyId])
    },
    open: () => client.query('COMMIT'),
  }
}

async function count(from, ...values) {
  const { prisma } = guild.server.guild.database
  const [row] = await prisma.$queryRawUnsafe(`SELECT count(*)::int FROM ${from}`, ...values)
  return row.count
}

function waitingForLocks() {
  return countLockWaiters(guild.database.url)
}

function until(condition) {
  return vi.waitUntil(condition, { timeout: 60 * SECOND, interval: 10 })
}

test.each([
  ['a revocation', 200, 'delegationRevoke', {}, 'DELEGATION_INACTIVE'],
  ['a pause', 40, 'delegationPause', {}, 'DELEGATION_INACTIVE'],
  ['a narrowing', 40, 'delegationUpdate', { input: { scopes: [] } }, 'SCOPE_MISSING'],
])(
  '%s that races %i acts waits only for those under way, and none commits after it',
  async (_change, acts, name, args, refusal) => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const { partyId } = await publish(agent)
    keepWaitingInDatabase(guild)
    const gate = await makeGate(partyId)
    const committed = () => count('tasks WHERE party_id = $1::uuid', partyId)

    const outcomes = []
    let sent = 0
    let gateClosed
    async function keepActing() {
      while (sent < acts) {
        sent += 1
        const input = { partyId, title: `Task ${sent}` }
        if (sent === ACTS_BEFORE) gateClosed = gate.close()
        await gateClosed
        const { userErrors } = await agent.attempt('taskCreate', { input })
        outcomes.push(userErrors[0]?.code ?? 'allowed')
      }
    }
    const acting = Promise.all(Array.from({ length: CLIENTS }, keepActing))
    await until(async () => (await waitingForLocks()) === CLIENTS)
    const beforeChange = await committed()

    let onReturn
    async function changeAuthority() {
      await member.do(name, { id: delegationId, ...args })
      onReturn = await committed()
    }
    const changing = changeAuthority()
    // The gate stays shut until the change has either queued, or wrongly got through.
    await until(async () => onReturn !== undefined || (await waitingForLocks()) > CLIENTS)
    await gate.open()
    await Promise.all([changing, acting])

    expect(await committed(), 'acts committed after the change had returned').toBe(onReturn)
    expect(onReturn, 'acts overtook the waiting change').toBe(beforeChange + CLIENTS)
    expect(outcomes.filter((outcome) => outcome === 'allowed')).toHaveLength(onReturn)
    expect(outcomes.filter((outcome) => outcome === refusal)).toHaveLength(acts - onReturn)
  },
)
