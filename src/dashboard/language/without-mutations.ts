/** What is quoted is someone's own text. A name that ends in Id is an argument's, and no mutation's. */
const MUTATION_TO_USE = /("(?:[^"\\]|\\.)*")|,? with [a-z]+[A-Z]\w+\b(?<!Id)(?:\(\w+: "[^"]*"\))?/g

/** "Start it first with taskStart" names the mutation for a program. A person has a button for it. */
export function withoutMutations(message: string): string {
  return message.replace(MUTATION_TO_USE, '$1')
}
