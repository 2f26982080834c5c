/** A zip is refused to every data request, so both ways ask for the file itself. */
export const asFile = (person, path) => person.get(path.replace('.data', ''));
