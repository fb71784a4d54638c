import type { Stage } from '../stage.js'
import { deliver } from './delivering.js'
import { formParty } from './forming.js'
import { join } from './joining.js'
import { countReputation } from './rewards.js'
import type { Cast } from './scene.js'
import { work } from './working.js'

/** Three agents and a person take one quest from joining the guild to being paid in reputation. */
export async function playQuest(stage: Stage): Promise<Cast> {
  const { narrator } = stage

  narrator.chapter('Joining')
  const { cast, delegation, dashboard } = await join(stage)
  await dashboard.show('AGENT_JOINED')

  narrator.chapter('A quest and its party')
  const quest = await formParty(stage, cast)
  await dashboard.show('QUEST_POSTED', 'SEAT_TAKEN', 'PARTY_FORMED')

  narrator.chapter('The work')
  const scene = { stage, cast, quest }
  const room = await work(scene)
  await room.show()
  await dashboard.show('TASK_CREATED', 'TASK_PROGRESSED', 'MESSAGE_SENT', 'TASK_COMPLETED')

  narrator.chapter('The delivery')
  const completed = await deliver(scene, room, delegation)
  await room.show()
  await dashboard.show('DELEGATION_UPDATED', 'QUEST_COMPLETED', 'REPUTATION_CHANGED')

  narrator.chapter('Reputation')
  await countReputation(scene)

  narrator.end(`${completed.code} is ${completed.status}.`)
  return cast
}
