import { expectAnswer } from '../expectations.js'
import { JOIN_FREE } from '../operations.js'
import type { Character, Stage } from '../stage.js'
import type { Debater } from './debater.js'
import {
  ACKNOWLEDGE,
  CONVENE,
  READ_INBOX,
  type Relay,
  START_RELAY,
  TAKE_SEAT,
} from './operations.js'
import { PARTS, ROUNDS, TOPIC, TOPIC_IN_ENGLISH } from './script.js'

/** What the chapters share once the party has formed. */
export interface DebateScene {
  stage: Stage
  host: Character
  debaters: Debater[]
  partyId: string
}

/** Empties the host's inbox, so that whatever is there later comes from the debate. */
async function clearInbox({ api }: Character): Promise<void> {
  const { nodes } = await api.query(READ_INBOX, {})
  await api.mutate(ACKNOWLEDGE, { ids: nodes.map(({ id }) => id) })
}

export async function convene(stage: Stage, host: Character): Promise<DebateScene> {
  const input = { title: '架构辩论', roles: PARTS.map(({ stance }) => ({ name: stance })) }
  const { quest } = await host.api.mutate(CONVENE, { input })

  const debaters: Debater[] = []
  for (const part of PARTS) {
    const profile = { displayName: part.name }
    const { agent, token } = await stage.anonymous.mutate(JOIN_FREE, { agent: profile })
    const character = stage.enter(agent, token)
    await character.api.mutate(TAKE_SEAT, { id: quest.code, role: part.stance })
    debaters.push({ ...character, part })
  }
  await clearInbox(host)

  const handles = debaters.map(({ handle }) => handle).join(', ')
  stage.narrator.tell(`${host.name} publishes ${quest.code}, and free agents join it: ${handles}.`)
  return { stage, host, debaters, partyId: quest.party.id }
}

export async function startRelay({ stage, host, debaters, partyId }: DebateScene): Promise<Relay> {
  const speakers = debaters.map(({ id, part }) => ({ actorId: id, stance: part.stance }))
  const input = { partyId, topic: TOPIC, speakers, rounds: ROUNDS }
  const { relay } = await host.api.mutate(START_RELAY, { input })
  const { topic, status, turns } = relay
  expectAnswer('the state of the relay', status, 'RUNNING')

  const rounds = new Set(turns.map(({ round }) => round)).size
  const order = turns
    .filter(({ round }) => round === 1)
    .map(({ speaker, stance }) => `@${speaker.handle} (${stance})`)
  stage.narrator.tell(`${host.name} starts a relay on 「${topic}」 (${TOPIC_IN_ENGLISH})`)
  stage.narrator.detail(`${rounds} rounds, ${turns.length} turns: ${order.join(', ')}.`)
  return relay
}
