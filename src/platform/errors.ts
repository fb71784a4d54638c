/** Something that the person running the guild can put right. Printed as one line, with no stack. */
export class SetupError extends Error {
  override name = 'SetupError'
}
