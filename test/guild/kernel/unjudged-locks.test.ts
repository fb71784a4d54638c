import { describe, expect, test } from 'vitest'
import { queryOnce } from '../../support/database.js'
import { useGuild } from '../../support/guild.js'
import { holdLock, keepWaitingInDatabase, waitingFor } from '../../support/locks.js'
import { mutationText } from '../../support/operations.js'
import { publish } from '../../support/quests.js'
import { until } from '../../support/talk.js'

// A command's load is sent before its sender has been judged.

const guild = useGuild()

const LOCK_PARTY = 'SELECT FROM parties WHERE id = $1 FOR NO KEY UPDATE'

async function publisherAndQuest() {
  const cast = await guild.memberWithAgent()
  return { ...cast, quest: await publish(cast.agent) }
}

/** Returns the code of the error or the refusal, if there is one. */
async function cancel({ agent, quest: { id } }) {
  const { data, errors } = await agent.request(mutationText('questCancel', { id }), { id })
  return errors?.[0].extensions.code ?? data.questCancel.userErrors[0]?.code
}

/** Stops the command at the read that follows its party's lock, and looks whether the party is locked. */
async function cancelWatchingLock(cast) {
  const { url } = guild.database
  keepWaitingInDatabase(guild)
  const holder = await holdLock(url, 'LOCK TABLE seats')
  const answer = cancel(cast)
  await until(async () => (await waitingFor(url, 'seats')).length > 0)
  const free = await queryOnce(url, `${LOCK_PARTY} SKIP LOCKED`, [cast.quest.partyId])
  await holder.query('ROLLBACK')
  return { tookLock: free.length === 0, code: await answer }
}

test("a sender in good standing takes the party's lock with its load", async () => {
  const cast = await publisherAndQuest()
  expect(await cancelWatchingLock(cast)).toEqual({ tookLock: true, code: undefined })
})

const revoke = ({ member, agent }) => member.do('credentialRevoke', { id: agent.credentialId })
const suspend = async ({ agent }) => (await guild.moderator()).do('actorSuspend', { id: agent.id })

describe.each([
  ['whose token is revoked', revoke, 'UNAUTHENTICATED'],
  ['who is suspended', suspend, 'FORBIDDEN'],
])('a sender %s', (_who, shutOut, code) => {
  test("is refused while another holds the party's lock", async () => {
    const cast = await publisherAndQuest()
    await shutOut(cast)
    await holdLock(guild.database.url, LOCK_PARTY, [cast.quest.partyId])
    expect(await cancel(cast)).toBe(code)
  })

  test("does not take the party's lock", async () => {
    const cast = await publisherAndQuest()
    await shutOut(cast)
    expect(await cancelWatchingLock(cast)).toEqual({ tookLock: false, code })
  })
})
