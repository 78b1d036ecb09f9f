import nissy.Metric;
import nissy.NissyException;
import nissy.Options;
import nissy.Store;

class Example {

  public static void main(String[] args) throws InterruptedException {
    try (var store = Store.open()) {
      var answer = store.solve("R U2 F", Options.builder().metric(Metric.QTM).build());
      var best = answer.solutions().getFirst();
      System.out.println(best.moves() + " (" + best.length() + ")");

      store.solve("F", Options.builder().moves("R U").build());
    } catch (NissyException error) {
      switch (error.cause()) {
        case UNREACHABLE -> System.out.println("R and U cannot solve F");
        default -> throw error;
      }
    }
  }
}
