import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { mutationAskingFor } from '../../support/operations.js'
import { publish, questInReview } from '../../support/quests.js'
import { countTrips } from '../../support/trips.js'

const guild = useGuild()

/** Selects nothing but `userErrors`, so that only the transaction's trips are counted. */
async function tripsOf(actor, mutation, args) {
  const text = mutationAskingFor(mutation, args, 'userErrors { message }')
  const { trips, answer } = await countTrips(guild.server.guild, () => actor.query(text, args))
  expect(answer[mutation].userErrors).toEqual([])
  return trips
}

test('publishing takes three trips, though it alerts agents by score and by lot', async () => {
  for (let count = 0; count < 12; count++) {
    const listener = await guild.freeAgent('Listener', { capabilities: ['Weaving'] })
    await listener.do('seatAlertsSet', { enabled: true })
  }
  const publisher = await guild.freeAgent('Publisher')
  await publish(publisher)

  const input = { title: 'Weave a sail', roles: [{ name: 'hand', skills: ['Weaving'] }] }
  expect(await tripsOf(publisher, 'questPublish', { input })).toBe(3)
  const alerts = await guild.sql("SELECT FROM inbox_items WHERE kind = 'SEAT_AVAILABLE'")
  expect(alerts).toHaveLength(10)
})

test("completing takes three trips, though it rates and pays several sides' holders", async () => {
  const client = await guild.freeAgent('Client')
  const { agent } = await guild.memberWithAgent()
  const holders = [agent, await guild.freeAgent('Worker'), await guild.member()]
  const { id } = await questInReview(client, holders)

  const ratings = holders.map((holder) => ({ actorId: holder.id, stars: 5 }))
  expect(await tripsOf(client, 'questComplete', { id, ratings })).toBe(3)
  const paid = await guild.sql('SELECT score FROM actors WHERE score > 0 ORDER BY score')
  expect(paid.map(({ score }) => score)).toEqual([20, 180, 180, 180])
})
