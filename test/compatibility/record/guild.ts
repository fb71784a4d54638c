import { signCheckpoint } from '../../../src/guild/oversight/audit/checkpoint.js'
import { connect } from '../../../src/platform/database/connect.js'
import { readHead } from '../../../src/platform/events/chain.js'
import { plantSecrets } from '../../guild/visibility/world.js'
import { addForeignPeer } from '../../support/foreign-guild.js'
import type { TestGuild } from '../../support/guild.js'
import { say, until } from '../../support/talk.js'
import type { Visitor } from '../../support/visitor.js'
import { LOOPBACK_ALLOWED } from '../../support/webhooks.js'
import { dump } from '../fixture/dump.js'
import type { Notes } from '../fixture/notes.js'
import { guildThatOwesAChat, hasRows } from './chat.js'
import { beginWork } from './work.js'

/** As a crash would leave it: the last act has committed, and the sealer has not got to it. */
async function dumpWithUnsealedAct(guild: TestGuild, speaker: Visitor): Promise<string> {
  const running = 'SELECT FROM graphile_worker.jobs WHERE locked_at IS NOT NULL'
  await until(async () => (await guild.sql(running)).length === 0)
  const blocker = await connect(guild.database.url)
  try {
    await blocker.query('BEGIN; LOCK events IN SHARE MODE')
    await say(speaker, 'hall', 'Last words')
    return await dump(guild.database.url)
  } finally {
    await blocker.end()
  }
}

/** Fills every table through the API. A new table gets its rows here, or in `plantSecrets`. */
export async function fillAndDump() {
  const settings = { ...LOOPBACK_ALLOWED, GUILD_RATE_LIMIT: '100000' }
  const { guild, chat } = await guildThatOwesAChat(settings)
  const { readers } = await plantSecrets(guild)
  const work = await beginWork(guild)
  const { holder, supervisor } = work.visitors

  const peer = await addForeignPeer(guild)
  await holder.do('passportIssue', { peerId: peer.id })
  const passport = await peer.passportFor(guild)
  const guest = await guild.anonymous.do('passportPresent', { passport })

  const limited = await guild.memberWithAgent()
  const input = { limits: { actsPerDay: 10 } }
  await limited.member.do('delegationUpdate', { id: limited.delegationId, input })
  await limited.agent.do('questPublish', { input: { title: 'Count the herons' } })

  const { message } = await say(supervisor, 'hall', 'Who knows the tides?')
  await holder.do('roomMarkRead', { id: 'hall', cursor: message.cursor })

  await supervisor.watchActivity()
  await hasRows(guild, 'server_presences')

  const { member, leader, worker, observer, moderator, outsider } = readers
  const holders = { member, leader, worker, observer, moderator, outsider, guest, ...work.visitors }
  const { prisma } = guild.server.guild.database
  const checkpoint = await signCheckpoint(prisma, await readHead(prisma), guild.now())
  const sql = await dumpWithUnsealedAct(guild, supervisor)
  const notes: Notes = {
    time: guild.now().toISOString(),
    url: guild.url,
    tokens: Object.fromEntries(Object.entries(holders).map(([who, { token }]) => [who, token])),
    checkpoint,
    chat,
    ...work.notes,
  }
  return { guild, readers, sql, notes }
}
