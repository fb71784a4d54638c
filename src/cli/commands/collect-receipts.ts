import { Refused } from '../../client/errors.js'
import { mutations, queries } from '../../client/generated/operations.js'
import type { ImportedReceiptFields } from '../../client/generated/types.js'
import { viewerOf } from '../../client/viewer.js'
import { badUsage, EXIT } from '../failure.js'
import { invocation } from '../invocation.js'
import { table } from '../terminal/layout.js'
import { note } from '../terminal/output.js'
import { clientCommand, listing, type Parent, signedIn } from './session.js'

/** Without a limit, a peer could keep the command paging for ever. */
const MOST_RECEIPTS = 10_000

export function addCollect(group: Parent): void {
  clientCommand(group, 'collect', 'bring home the receipts that you have earned at a peer')
    .argument('<peer>', "the peer's address")
    .action(
      signedIn(async ({ guild, output }, peer) => {
        if (guild.peer) throw badUsage('Receipts are collected from home. Leave out --at.')
        const visit = await guild.visit(peer)
        const mine = { actorId: (await viewerOf(guild)).id }
        const known = await listing(guild, queries.importedReceipts, mine, Infinity)
        const fromThere = known.rows.filter((each) => each.peer.id === visit.peer?.id)
        const knownIds = new Set(fromThere.map((each) => each.receiptId))
        const earned = await listing(visit, queries.receipts, {}, MOST_RECEIPTS)

        const imported: ImportedReceiptFields[] = []
        for (const { id, credential: receipt } of earned.rows) {
          if (knownIds.has(id)) continue
          try {
            const { importedReceipt } = await guild.mutate(mutations.receiptImport, { receipt })
            if (importedReceipt) imported.push(importedReceipt)
          } catch (error) {
            // A receipt that is refused must not keep the later ones from being imported.
            if (!(error instanceof Refused)) throw error
            note(`The receipt ${id} was refused. ${error.message}`)
            invocation().exitCode = EXIT.failed
          }
        }
        const rows = table(imported, {
          QUEST: (each) => each.questCode,
          TITLE: (each) => each.questTitle,
          POINTS: (each) => each.points,
        })
        output.result(imported, rows || 'No receipt was brought home.')
      }),
    )
}
