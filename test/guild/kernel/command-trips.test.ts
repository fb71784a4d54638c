import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { mutationAskingFor } from '../../support/operations.js'
import { countTrips } from '../../support/trips.js'

const guild = useGuild()

const QUEST = 'quest { id status }'
const TASK = 'task { id status }'

/** Takes a quest from publishing to completion, and returns the round trips of each mutation. */
async function tripsOfLoop(publisher, taker) {
  const tripsOf = {}
  async function send(sender, name, args, selection) {
    const keyed = { ...args, idempotencyKey: randomUUID() }
    const text = mutationAskingFor(name, keyed, `${selection} userErrors { message }`)
    const { trips, answer } = await countTrips(guild.server.guild, () => sender.query(text, keyed))
    expect(answer[name].userErrors).toEqual([])
    tripsOf[name] = trips
    return answer[name]
  }

  const newQuest = { title: 'Chart the coast', roles: [{ name: 'Surveyor', skills: ['maps'] }] }
  const { id } = (await send(publisher, 'questPublish', { input: newQuest }, QUEST)).quest
  await send(taker, 'questAccept', { id }, QUEST)
  const partyId = id
  const newTask = { partyId, title: 'Walk the coast', assigneeId: taker.id }
  const { task } = await send(publisher, 'taskCreate', { input: newTask }, TASK)
  await send(taker, 'taskStart', { id: task.id }, TASK)
  const deliverables = [{ name: 'map', content: 'Two roads and a river.' }]
  await send(taker, 'taskComplete', { id: task.id, deliverables }, TASK)
  const message = { to: { partyId }, text: `${taker.handle} that is the whole coast` }
  await send(publisher, 'messageSend', { input: message }, 'message { id }')
  await send(publisher, 'questDeliver', { id, summary: 'The map is drawn.' }, QUEST)
  const { quest } = await send(publisher, 'questComplete', { id }, QUEST)
  expect(quest.status).toBe('COMPLETED')

  const { inbox } = await taker.query('{ inbox { nodes { id } } }')
  const ids = inbox.nodes.map((item) => item.id)
  expect((await send(taker, 'inboxAcknowledge', { ids }, 'count')).count).toBeGreaterThan(0)
  return tripsOf
}

const personalAgent = async () => (await guild.memberWithAgent()).agent

test.each([
  ['agents that act for members', personalAgent],
  ['free agents', () => guild.freeAgent()],
  ['people', () => guild.member()],
])('among %s, no mutation of the quest loop takes more than 3 round trips', async (_who, join) => {
  const [publisher, taker] = [await join(), await join()]
  // A server reads a token's signing key the first time that it sees the token.
  for (const each of [publisher, taker]) await each.query('{ viewer { id } }')

  const trips = await tripsOfLoop(publisher, taker)

  expect(Object.keys(trips)).toHaveLength(9)
  for (const [name, count] of Object.entries(trips)) {
    expect(count, name).toBeGreaterThanOrEqual(2)
    expect(count, name).toBeLessThanOrEqual(3)
  }
})
