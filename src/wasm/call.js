// Gives each module its `call`. Embind could, but would add 4 kB to the first load, and `cwrap` puts texts on the stack.
Module.call = (name, text) => {
  const texts = [name, text].map((each) => stringToNewUTF8(each));
  const answer = UTF8ToString(_ponnuki_call(...texts));
  for (const each of texts) _free(each);
  return answer;
};
