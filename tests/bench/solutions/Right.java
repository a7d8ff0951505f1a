class Solution {
    private Map<String, List<String>> parents(String begin, String end, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList), level = Set.of(begin);
        Map<String, List<String>> parents = new HashMap<>();
        unseen.remove(begin);
        while (!level.isEmpty() && !level.contains(end)) {
            Set<String> following = new HashSet<>();
            for (String word : level) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        Pair<String, String> step = new Pair<>(new String(letters), word);
                        if (!unseen.contains(step.getKey())) continue;
                        following.add(step.getKey());
                        parents.computeIfAbsent(step.getKey(), key -> new ArrayList<>()).add(word);
                    }
                }
            }
            unseen.removeAll(following);
            level = following;
        }
        return parents;
    }

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Map<String, List<String>> parents = parents(beginWord, endWord, wordList);
        int length = 1;
        for (String word = endWord; parents.containsKey(word); length++) word = parents.get(word).get(0);
        return length > 1 ? length : 0;
    }

    private final List<List<String>> found = new ArrayList<>();

    private void back(LinkedList<String> ladder, String begin, Map<String, List<String>> parents) {
        if (ladder.getFirst().equals(begin)) found.add(new ArrayList<>(ladder));
        for (String parent : parents.getOrDefault(ladder.getFirst(), List.of())) {
            ladder.addFirst(parent);
            back(ladder, begin, parents);
            ladder.removeFirst();
        }
    }

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        back(new LinkedList<>(List.of(endWord)), beginWord, parents(beginWord, endWord, wordList));
        return found;
    }
}
