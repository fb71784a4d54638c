import { type GraphQLSchema, isEnumType, isInputObjectType } from 'graphql'

/** The source of a table with the fields of each input type, and the values of each enum. */
export function shapesOf(schema: GraphQLSchema): string {
  const shapes: Record<string, string> = {}
  for (const type of Object.values(schema.getTypeMap())) {
    if (isInputObjectType(type)) {
      const fields = Object.values(type.getFields())
      shapes[type.name] =
        `{ ${fields.map((field) => `${field.name}: ${field.type.toString()}`).join(', ')} }`
    } else if (isEnumType(type) && !type.name.startsWith('__')) {
      const values = type.getValues().map(({ name }) => name)
      shapes[type.name] = `(${values.join(' | ')})`
    }
  }
  return `export const shapes: Partial<Record<string, string>> = ${JSON.stringify(shapes, null, 2)}\n`
}
