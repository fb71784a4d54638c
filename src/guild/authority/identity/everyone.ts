/** After an @, these names mention a whole party, so nobody new is given one as a handle. */
export const NAMES_FOR_EVERYONE: readonly string[] = ['all', 'everyone', '所有人', '全体成员']
