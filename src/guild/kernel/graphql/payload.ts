import type { FieldRef } from '@pothos/core'
import type { Outcome } from '../request.js'
import type { Types } from './builder.js'
import { findAll, optionalLink } from './entities.js'
import { primeFromCopy } from './from-copy.js'
import type { EntityName } from './shapes.js'

export type Payload = Outcome<Record<string, unknown>>

/** Makes a payload's field out of one value of a command's result. */
export type PayloadField<Value> = (
  t: PothosSchemaTypes.ObjectFieldBuilder<Types, Payload>,
  read: (payload: Payload) => Value | undefined,
) => FieldRef<Types>

/** The kinds of field that a payload can have. After a refusal each is null, empty or false. */
export const returns = {
  entity:
    (type: EntityName, description: string): PayloadField<string | null> =>
    (t, read) =>
      optionalLink(
        t,
        type,
        (payload, context) => {
          const id = read(payload)
          if (id && payload.copy) primeFromCopy(context, payload.copy, type, id)
          return id
        },
        description,
      ),
  entities:
    (type: EntityName, description: string): PayloadField<string[]> =>
    (t, read) =>
      t.field({
        type: [type],
        description,
        resolve: (payload, _args, context) => findAll(context, type, read(payload) ?? []),
      }),
  string:
    (description: string): PayloadField<string | null> =>
    (t, read) =>
      t.string({ nullable: true, description, resolve: read }),
  int:
    (description: string): PayloadField<number | null> =>
    (t, read) =>
      t.int({ nullable: true, description, resolve: read }),
  time:
    (description: string): PayloadField<string> =>
    (t, read) =>
      t.field({
        type: 'DateTime',
        nullable: true,
        description,
        resolve(payload) {
          const time = read(payload)
          return time ? new Date(time) : null
        },
      }),
  enums:
    <Value>(
      type: PothosSchemaTypes.EnumRef<Types, Value>,
      description: string,
    ): PayloadField<Value[]> =>
    (t, read) =>
      t.field({ type: [type], description, resolve: (payload) => (read(payload) ?? []) as never }),
  flag:
    (description: string): PayloadField<boolean> =>
    (t, read) =>
      t.boolean({ description, resolve: (payload) => read(payload) ?? false }),
}
