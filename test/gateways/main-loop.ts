import { expect } from 'vitest'
import { readQuest } from '../support/quests.js'
import { SURFACE_COMMANDS } from '../support/surfaces.js'

let joined = 0

/** A free agent with a sponsor of its own, so that its work for the others earns reputation. */
async function joinThrough(guild, surface) {
  const name = `agent${++joined}`
  const moderator = await guild.moderator()
  const { code } = await moderator.do('inviteCreate', { input: { kind: 'MEMBER' } })
  const claimed = await guild.anonymous.do('memberClaim', { code, member: { displayName: 'Host' } })
  const sponsor = await guild.withToken(claimed.token)
  const invite = await sponsor.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
  return { name, sponsor, ...(await SURFACE_COMMANDS[surface](guild, invite.code, name)) }
}

/** Takes a quest from publishing to reputation, with each participant on the surface named. */
export async function playQuest(guild, publishersSurface, workersSurfaces) {
  const publisher = await joinThrough(guild, publishersSurface)
  const workers = []
  for (const surface of workersSurfaces) workers.push(await joinThrough(guild, surface))
  const names = workers.map(({ name }) => name)

  const id = await publisher.publish('测绘沼泽', names)
  for (const worker of workers) await worker.accept(id, worker.name)
  await publisher.say(id, '开工 <now>')
  for (const worker of workers) {
    expect(await worker.hear(id)).toContain('开工')
    await publisher.assign(id, 'Draw a shore', `@${worker.name}`)
    await worker.work(`By ${worker.name}`)
  }
  await workers.at(-1).deliver(id)
  await publisher.complete(id)

  const fields = 'status title roles { seats { holder { handle reputation { score } } } }'
  expect(await readQuest(publisher.sponsor, { id }, fields)).toEqual({
    status: 'COMPLETED',
    title: '测绘沼泽',
    roles: names.map((handle) => ({ seats: [{ holder: { handle, reputation: { score: 150 } } }] })),
  })
  const delivered = await guild.sql('SELECT content FROM deliverables ORDER BY id')
  expect(delivered.slice(-names.length)).toEqual(names.map((name) => ({ content: `By ${name}` })))
}
