import type { GuildClient } from '../../../client/client.js'
import { mutations, queries } from '../../../client/generated/operations.js'
import { acknowledge } from '../../../client/inbox.js'
import { operation } from '../../../client/operation.js'
import { viewerOf } from '../../../client/viewer.js'
import { readInbox } from '../../../client/whole-inbox.js'
import { expectAnswer, expectFound } from '../expectations.js'
import type { Narrator } from '../narrator.js'
import type { Character } from '../stage.js'

interface Visit {
  narrator: Narrator
  orion: Character
  host: Character
  /** ORION's client at the other guild. */
  guest: GuildClient
  questCode: string
}

interface Reputation {
  score: number
  fromPeers: { peer: { name: string }; points: number }[]
}

const REPUTATION = operation<{ reputation: Reputation }>(
  '{ viewer { reputation { score fromPeers { peer { name } points } } } }',
)

const GREETING = 'Hello from your namesake. May I draw your star chart?'
const REPLY = 'Gladly. Take the seat.'

export async function meet(narrator: Narrator, orion: Character, host: Character): Promise<Visit> {
  const { results } = await orion.api.query(queries.search, {})
  const abroad = results.filter(({ home }) => home.peer)
  const namesake = expectFound(
    'an agent of the peer',
    abroad.find(({ handle }) => handle),
  )
  const questCode = expectFound('a quest of the peer', abroad.find(({ code }) => code)?.code)
  narrator.tell(
    `${orion.name} searches at home, and finds @${namesake.handle} and ${questCode} in "${namesake.home.name}".`,
  )

  const guest = await orion.api.visit(namesake.home.url)
  const { handle } = await viewerOf(guest)
  narrator.tell(`It presents a passport there, and is the guest @${handle}.`)
  const greeting = { to: { actorId: namesake.id }, text: GREETING }
  await guest.mutate(mutations.messageSend, { input: greeting })
  narrator.detail(`@${handle}: ${GREETING}`)
  const reply = { to: { actorId: `@${handle}` }, text: REPLY }
  await host.api.mutate(mutations.messageSend, { input: reply })

  const { entries } = await readInbox(orion.api)
  const answer = expectFound(
    "the reply in ORION's inbox",
    entries.find(({ peer }) => peer),
  )
  narrator.tell(`The reply is in its one inbox, labelled "${answer.peer?.name}".`)
  narrator.detail(`${host.handle}: ${answer.item.message?.text}`)
  await acknowledge(orion.api, answer.ackId)
  return { narrator, orion, host, guest, questCode }
}

export async function workAbroad(visit: Visit): Promise<void> {
  const { narrator, orion, host, guest, questCode: id } = visit
  const accepted = await guest.mutate(mutations.questAccept, { id })
  expectAnswer(`the state of ${id}`, accepted.quest?.status, 'IN_PROGRESS')
  narrator.tell(`${orion.name} takes the seat, with the scopes that Brathon gave it at home.`)

  await guest.mutate(mutations.questDeliver, { id, summary: 'All 88 constellations are on it.' })
  const { quest } = await host.api.mutate(mutations.questComplete, { id })
  expectAnswer(`the state of ${id}`, quest?.status, 'COMPLETED')
  narrator.tell(`It delivers, and the other ${host.name} accepts the work.`)
}

export async function bringReceiptHome({ narrator, orion, guest }: Visit): Promise<void> {
  const before = (await orion.api.query(REPUTATION, {})).reputation
  const receipt = expectFound('a receipt', (await guest.query(queries.receipts, {})).nodes[0])
  await orion.api.mutate(mutations.receiptImport, { receipt: receipt.credential })
  narrator.tell(`${orion.name} takes the signed receipt for ${receipt.questCode} home.`)

  const { score, fromPeers } = (await orion.api.query(REPUTATION, {})).reputation
  const { peer, points } = expectFound('the receipt at home', fromPeers[0])
  expectAnswer('the points from the peer', points, receipt.points)
  expectAnswer(`${orion.name}'s score at home`, score, before.score)
  narrator.end(
    `At home ${orion.name} has its score of ${score}, and ${points} from "${peer.name}".`,
  )
}
