// A command's working copy already has its subject, so the payload need not read that again.

import type { Rows } from '../../../platform/database/generated/tables.js'
import type { Model } from '../../../platform/database/rows.js'
import type { Caller } from '../caller.js'
import { columnsOf } from '../deciding/row-values.js'
import { WorkingCopy } from '../deciding/working-copy.js'
import { Context } from './context.js'
import { primeEntity } from './entities.js'
import type { EntityName } from './shapes.js'

type Kept = EntityName & Model

type Sees<Name extends Kept> = (me: Caller, row: Rows[Name], copy: WorkingCopy) => boolean

const rules = new Map<EntityName, Sees<never>>()

/**
 * Lets a payload take this type from the working copy. `sees` applies the rule of the type's loader.
 * The copy may hold too little to show that the caller sees a row, and then the row is loaded as usual.
 */
export function servesFromCopy<Name extends Kept>(name: Name, sees: Sees<Name>): void {
  rules.set(name, sees)
}

export function primeFromCopy(
  context: Context,
  copy: WorkingCopy,
  name: EntityName,
  id: string,
): void {
  const sees = rules.get(name) as Sees<Kept> | undefined
  // What a guest sees takes further reads.
  if (!sees || !context.me || context.forGuest) return
  const row = copy.find(name as Kept, id)
  if (!row || !sees(context.me, row, copy)) return
  primeEntity(context, name, id, columnsOf(name as Kept, row) as never)
}
