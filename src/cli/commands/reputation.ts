import { Refused } from '../../client/errors.js'
import { mutations, queries } from '../../client/generated/operations.js'
import { operation } from '../../client/operation.js'
import { badUsage, found } from '../failure.js'
import { nameOfFile, readText } from '../input/files.js'
import { limitOption } from '../input/options.js'
import { facts, paragraphs, table } from '../terminal/layout.js'
import { note } from '../terminal/output.js'
import { at, inWords } from '../terminal/words.js'
import { addCollect } from './collect-receipts.js'
import {
  type CommandSession,
  clientCommand,
  listing,
  type Parent,
  printing,
  signedIn,
} from './session.js'

interface Standing {
  handle: string
  reputation: {
    score: number
    tier: string
    badges: string[]
    completedQuests: number
    seatScore: number
    seatTier: string
    fromPeers: {
      peer: { name: string; host: string; weight: number }
      points: number
      completedQuests: number
      countedPoints: number
    }[]
  }
}

const STANDING = `handle reputation { score tier badges completedQuests seatScore seatTier
  fromPeers { peer { name host weight } points completedQuests countedPoints } }`
const ownStanding = operation<Standing | null, object>(`query Own { viewer { ${STANDING} } }`)
const standingOf = operation<Standing | null, { id: string }>(
  `query Standing($id: ID!) { actor(id: $id) { ${STANDING} } }`,
)

async function show({ guild, output }: CommandSession, id: string | undefined): Promise<void> {
  const asked = id ? guild.query(standingOf, { id }) : guild.query(ownStanding, {})
  const actor = found(await asked, `member or agent ${id ?? 'behind this token'}`)
  const { score, tier, badges, completedQuests, seatScore, seatTier, fromPeers } = actor.reputation
  const here = facts({
    Actor: at(actor),
    Score: `${score} (${inWords(tier)})`,
    'Completed quests': completedQuests,
    Badges: badges.map(inWords).join(', '),
    'Toward a seat': seatScore > score ? `${seatScore} (${inWords(seatTier)})` : '',
  })
  const elsewhere = table(fromPeers, {
    PEER: ({ peer }) => peer.host,
    NAME: ({ peer }) => peer.name,
    QUESTS: (row) => row.completedQuests,
    POINTS: (row) => row.points,
    WEIGHT: ({ peer }) => `${peer.weight}%`,
    COUNTED: (row) => row.countedPoints,
  })
  output.result(actor, paragraphs(here, elsewhere))
}

/** Reads a file that has one credential on each line. */
async function credentialsIn(path: string): Promise<string[]> {
  const lines = (await readText(path)).split(/[\r\n]+/).map((line) => line.trim())
  const credentials = lines.filter(Boolean)
  if (credentials.length === 0) throw badUsage(`${nameOfFile(path)} holds no credential.`)
  return credentials
}

/**
 * Skips the receipts that were imported before, so that a file can be imported again as it grows.
 */
async function importAll({ guild, output }: CommandSession, path: string): Promise<void> {
  const imported: unknown[] = []
  let known = 0
  for (const receipt of await credentialsIn(path)) {
    try {
      imported.push((await guild.mutate(mutations.receiptImport, { receipt })).importedReceipt)
    } catch (error) {
      if (error instanceof Refused && error.code === 'INVALID_TRANSITION') {
        known += 1
        continue
      }
      const done = imported.length + known
      if (done > 0) note(`Stopped at receipt ${done + 1}. Those before it are imported.`)
      throw error
    }
  }
  const words = `Imported: ${imported.length}. Already here: ${known}.`
  output.result({ imported, alreadyImported: known }, words)
}

export function addReputationCommands(program: Parent): void {
  const group = program.command('reputation').description('show, carry and check reputation')

  clientCommand(group, 'view', 'show a score, and what peers say; by default your own')
    .argument('[actor]', 'their @handle')
    .action(signedIn((session, id) => show(session, id)))

  clientCommand(group, 'receipts', 'list your receipts for completed quests')
    .argument('[agent]', 'an agent of yours instead')
    .option('--signed', 'print all the credentials, one on each line, for `import` and `verify`')
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, actorId, { signed, limit }) => {
        const most = signed ? Number.POSITIVE_INFINITY : limit
        const receipts = await listing(guild, queries.receipts, { actorId }, most)
        const credentials = receipts.rows.map((receipt) => receipt.credential)
        if (signed) return output.result(credentials, credentials.join('\n'))
        output.list(receipts, {
          QUEST: (receipt) => receipt.questCode,
          AS: (receipt) => inWords(receipt.part),
          POINTS: (receipt) => receipt.points,
          TITLE: (receipt) => receipt.questTitle,
        })
      }),
    )

  clientCommand(group, 'export', 'print your record as a signed credential')
    .argument('[agent]', 'an agent of yours instead')
    .action(
      signedIn(async ({ guild, output }, actorId) => {
        const record = found(await guild.query(queries.reputationExport, { actorId }), 'record')
        output.result(record, record)
      }),
    )

  clientCommand(group, 'import', "bring a peer's receipts home")
    .argument('<file>', 'one receipt on each line; "-" for standard input')
    .action(signedIn((session, path) => importAll(session, path)))

  addCollect(group)

  group
    .command('verify')
    .description("check receipts or a record with only the issuer's public keys")
    .argument('<file>', 'one credential on each line; "-" for standard input')
    .requiredOption('--keys <source>', "the issuer's jwks.json or guild.json file, or its URL")
    .option('--json', 'print JSON')
    .action(
      printing(async (output, path, { keys }) => {
        // This is loaded only here, because it would slow the start of every command.
        const { verifyAll, credentialInWords } = await import('../reputation/verify.js')
        const verified = await verifyAll(await credentialsIn(path), keys)
        const words = verified.credentials.map((each) => credentialInWords(each, verified.keysFrom))
        output.result(verified, paragraphs(...words))
      }),
    )
}
