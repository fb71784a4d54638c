import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { questInReview, readQuest } from '../../support/quests.js'

const guild = useGuild()

test.each([
  ['questComplete', {}],
  ['questRequestChanges', { reason: 'Once more.' }],
])('%s is refused for a delivery that a later one has replaced', async (verdict, args) => {
  const [publisher, holder] = [await guild.member(), await guild.freeAgent()]
  const { id } = await questInReview(publisher, [holder])
  await publisher.do('questRequestChanges', { id, reason: 'Bluer.' })
  await holder.do('questDeliver', { id })
  const { deliveries } = await readQuest(publisher, { id }, 'deliveries { nodes { id } }')
  const [old, latest] = deliveries.nodes

  const refusal = await publisher.refused(verdict, { id, deliveryId: old.id, ...args })
  expect(refusal).toMatchObject({ code: 'STALE', field: ['deliveryId'] })
  expect(await readQuest(publisher, { id })).toEqual({ status: 'REVIEW' })
  await publisher.do(verdict, { id, deliveryId: latest.id.toUpperCase(), ...args })
})
