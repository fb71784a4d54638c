import {
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  type GraphQLInputField,
  type GraphQLSchema,
  isInputObjectType,
  parse,
  print,
  printSchema,
  visit,
} from 'graphql'
import { compareOutlines, type Outline, printOutline } from './outline.js'

/** Without descriptions, which may change freely. */
export function printBareSchema(schema: GraphQLSchema): string {
  const bare = visit(parse(printSchema(schema)), {
    leave: (node) => ('description' in node ? { ...node, description: undefined } : undefined),
  })
  return `${print(bare)}\n`
}

/** graphql-js compares the defaults of arguments, but not those of input fields. */
function inputDefaults(schema: GraphQLSchema): string {
  const outline: Outline = {}
  for (const type of Object.values(schema.getTypeMap()).filter(isInputObjectType)) {
    for (const { name, defaultValue } of Object.values<GraphQLInputField>(type.getFields())) {
      if (defaultValue !== undefined) outline[`${type.name}.${name}`] = { default: defaultValue }
    }
  }
  return printOutline(outline)
}

export function compareSchemas(releasedText: string, todayText: string): string[] {
  const [released, today] = [buildSchema(releasedText), buildSchema(todayText)]
  const changedDefaults = findDangerousChanges(released, today).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  )
  const changes = [...findBreakingChanges(released, today), ...changedDefaults]
  return [
    ...changes.map(({ description }) => description),
    ...compareOutlines(inputDefaults(released), inputDefaults(today)),
  ]
}
