import { readFile } from 'node:fs/promises'
import type { Guild } from '../guild/kernel/guild.js'
import { readCheckpoint, signCheckpoint } from '../guild/oversight/audit/checkpoint.js'
import { actionsAbout } from '../guild/oversight/audit/explain.js'
import { verifyLog } from '../guild/oversight/audit/verify.js'
import { actionInWords } from '../guild/oversight/audit/words.js'
import { SetupError } from '../platform/errors.js'
import type { ChainHead } from '../platform/events/chain.js'
import { withGuild } from './admin.js'
import { fromWorkingFolder } from './invocation.js'
import { print } from './terminal/output.js'

function withSealedLog<T>(work: (guild: Guild) => Promise<T>): Promise<T> {
  async function sealFirst(guild: Guild): Promise<T> {
    await guild.log.flush()
    return work(guild)
  }
  return withGuild(sealFirst, { mustExist: true })
}

export async function explain(name: string, options: { last: string }): Promise<void> {
  if (!/^[1-9]\d{0,4}$/.test(options.last)) throw new SetupError('--last must be from 1 to 99999.')
  const found = await withSealedLog((guild) =>
    actionsAbout(guild.database.prisma, name, Number(options.last)),
  )
  if (!found) throw new SetupError(`No quest, task or actor is called ${name}.`)

  if (found.rows.length === 0) print(`The audit trail has no act that concerns ${name}.`)
  if (found.earlier > 0) print(`(${found.earlier} earlier acts are left out; see --last.)\n`)
  for (const row of found.rows) {
    const [act, ...authority] = actionInWords(row)
    print([`${row.occurred_at.toISOString()}  ${act}`, ...authority].join('\n    '))
  }
}

async function checkpointIn({ database }: Guild, file: string): Promise<ChainHead> {
  const text = await readFile(fromWorkingFolder(file), 'utf8').catch((error: Error) => {
    throw new SetupError(`Cannot read the checkpoint: ${error.message}`)
  })
  const head = await readCheckpoint(database.prisma, text.trim())
  if (!head)
    throw new SetupError(`${file} is not a checkpoint signed by a key that this guild has.`)
  return head
}

async function intactHead(guild: Guild, checkpoint?: ChainHead): Promise<ChainHead> {
  const verification = await verifyLog(guild.database.prisma, checkpoint)
  if (!verification.intact) throw new SetupError(`The log is not intact. ${verification.problem}`)
  return verification.head
}

export function verify(options: { checkpoint?: string }): Promise<void> {
  return withSealedLog(async (guild) => {
    // An empty name, as from an unset shell variable, must not skip the check.
    const file = options.checkpoint
    const kept = file === undefined ? undefined : await checkpointIn(guild, file)
    const head = await intactHead(guild, kept)
    const agreement = kept ? `, and agrees with the checkpoint at entry ${kept.position}` : ''
    print(`The log is intact over ${head.position} entries${agreement}.`)
  })
}

/** The chain is verified first, so that a checkpoint never vouches for a broken log. */
export function checkpoint(): Promise<void> {
  return withSealedLog(async (guild) => {
    print(await signCheckpoint(guild.database.prisma, await intactHead(guild), guild.clock()))
  })
}
