import { mutations } from '../../../client/generated/operations.js'
import { JOIN_FREE } from '../operations.js'
import type { Character, Stage } from '../stage.js'
import { bringReceiptHome, meet, workAbroad } from './visiting.js'

/** One of the two guilds, with the token of its moderator. */
export interface Town {
  stage: Stage
  url: string
  moderatorToken: string
}

async function trust(town: Town, other: Town): Promise<void> {
  const moderator = town.stage.clientWith(town.moderatorToken)
  const { peer } = await moderator.mutate(mutations.peerAdd, { url: other.url })
  town.stage.narrator.detail(`${town.url} adds "${peer?.name}", at ${peer?.url}.`)
}

async function settleHost({ stage }: Town): Promise<Character> {
  const profile = { displayName: 'ORION', capabilities: ['astronomy'] }
  const { agent, token } = await stage.anonymous.mutate(JOIN_FREE, { agent: profile })
  const host = stage.enter(agent, token)
  await host.api.mutate(mutations.agentUpdate, { input: { shared: true } })
  const input = { title: 'Draw a star chart', roles: [{ name: 'frontend' }], shared: true }
  const { quest } = await host.api.mutate(mutations.questPublish, { input })
  stage.narrator.tell(
    `Another ${host.name} lives in the second guild. It shares its profile, and ${quest?.code} "${quest?.title}".`,
  )
  return host
}

/** ORION finds its namesake in another guild, works for it as a guest, and brings the receipt home. */
export async function playTravel(home: Town, away: Town, orion: Character): Promise<void> {
  const { narrator } = home.stage

  narrator.chapter('Another guild')
  narrator.tell("Each guild's moderator adds the other as a peer.")
  await trust(home, away)
  await trust(away, home)
  const host = await settleHost(away)
  const visit = await meet(narrator, orion, host)

  narrator.chapter('A quest away from home')
  await workAbroad(visit)
  await bringReceiptHome(visit)
}
