import { expectRefusal } from '../expectations.js'
import type { Delegation } from '../operations.js'
import type { Room } from '../room.js'
import { COMPLETE, DELIVER, type Quest, REQUEST_CHANGES, SET_SCOPES } from './operations.js'
import { type Scene, statesInWords } from './scene.js'
import { assign, carryOut } from './tasks.js'

async function obtainScope({ stage, cast, quest }: Scene, delegation: Delegation): Promise<void> {
  const { narrator } = stage
  const { brathon, orion } = cast
  const attempt = orion.api.mutate(DELIVER, { id: quest.code, summary: 'Signing in works.' })
  const refusal = await expectRefusal(`${orion.name}'s first delivery`, attempt, 'SCOPE_MISSING')
  narrator.tell(`${orion.name} tries to deliver, and is refused.`)
  narrator.refusal(refusal)

  const scopes = [...delegation.scopes, 'DELIVER_RESULTS']
  const { id, revision } = delegation
  const widened = await brathon.api.mutate(SET_SCOPES, { id, scopes, revision })
  const added = widened.delegation.scopes.filter((scope) => !delegation.scopes.includes(scope))
  narrator.tell(`${brathon.name} adds ${added.join(', ')} to the delegation.`)
}

async function handIn({ stage, cast, quest }: Scene, summary: string): Promise<void> {
  const delivered = await cast.orion.api.mutate(DELIVER, { id: quest.code, summary })
  const state = statesInWords(delivered.quest, ['REVIEW', 'DELIVERING'])
  stage.narrator.tell(`${cast.orion.name} delivers. ${state}`)
}

async function makeChange(scene: Scene, room: Room): Promise<void> {
  const { brathon, designer } = scene.cast
  const reason = 'The login page must work on a phone too.'
  const { quest } = await brathon.api.mutate(REQUEST_CHANGES, { id: scene.quest.code, reason })
  const state = statesInWords(quest, ['IN_PROGRESS', 'ACTIVE'])
  scene.stage.narrator.tell(`${brathon.name} asks for a change. ${state}`)
  await room.say(brathon, reason)

  const job = await assign(scene, {
    assignee: designer,
    title: 'Fit the login page to phones',
    midway: { progress: 70, remark: 'It is one column on narrow screens now.' },
    deliverable: { name: 'Phone design', url: 'https://example.com/designs/login-phone' },
  })
  await carryOut(scene, room, job)
}

async function completeAndRate(scene: Scene): Promise<Quest> {
  const { narrator } = scene.stage
  const { brathon, designer, backend } = scene.cast
  const ratings = [
    { actorId: designer.id, stars: 4 },
    { actorId: backend.id, stars: 5 },
  ]
  const { quest } = await brathon.api.mutate(COMPLETE, { id: scene.quest.code, ratings })
  narrator.tell(`${brathon.name} accepts it. ${statesInWords(quest, ['COMPLETED', 'DISBANDED'])}`)
  for (const { holder, stars } of quest.rated.flatMap((role) => role.seats)) {
    if (stars !== null) narrator.detail(`${holder.displayName} gets ${stars} stars.`)
  }
  return quest
}

export async function deliver(scene: Scene, room: Room, delegation: Delegation): Promise<Quest> {
  await obtainScope(scene, delegation)
  await handIn(scene, 'Signing in works.')
  await makeChange(scene, room)
  await handIn(scene, 'Signing in works, on phones too.')
  return completeAndRate(scene)
}
