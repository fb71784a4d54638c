import SchemaBuilder from '@pothos/core'
import type { Context } from './context.js'
import type { Interfaces, Objects } from './shapes.js'

interface GuildTypes {
  Context: Context
  Objects: Objects
  Interfaces: Interfaces
  DefaultFieldNullability: false
  Scalars: {
    ID: { Input: string; Output: string }
    DateTime: { Input: Date; Output: Date }
    Decimal: { Input: string; Output: string }
  }
}

export type Types = PothosSchemaTypes.ExtendDefaultTypes<GuildTypes>

export const builder = new SchemaBuilder<GuildTypes>({ defaultFieldNullability: false })

builder.queryType({
  description: 'Reads. All but `viewer`, `recruitmentBook` and `sharedListings` need a token.',
})
builder.mutationType({ description: 'Commands. Expected refusals come back in `userErrors`.' })
builder.subscriptionType({ description: 'Live streams, over graphql-ws.' })

/** An enum from its values and their descriptions. */
export function enumType<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): PothosSchemaTypes.EnumRef<Types, Value> {
  const described = Object.entries<string>(values).map(([value, meaning]) => [
    value,
    { value, description: meaning },
  ])
  return builder.enumType(name, { description, values: Object.fromEntries(described) })
}
